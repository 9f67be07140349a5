#include "ui/project/welcome/samples.h"

#include "core/io/formats/formats.h"
#include "core/scene/level_scene.h"
#include "core/scene/modes/ruleset.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/canvas/render/scene_painter.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/project_file.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

QImage pictureOfSample(const Project& project, QSize size) {
    // A pack's first puzzle is too plain to stand for it.
    const bool isPack = rulesOf(project.levels[0]).hasBoard();
    const Level& level = project.levels[isPack ? project.levels.size() - 1 : 0];
    RectF area = pixelBounds(level);
    area = area.grown(isPack ? level.cellSize.height / 2.0 : 0);
    const double scale = size.height() / area.height;
    const double width = size.width() / scale;
    area.x += isPack ? (area.width - width) / 2 : 0;
    area.width = width;

    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(toQt(level.background.value_or(Color::transparent())));
    QPainter painter(&picture);
    painter.scale(scale, scale);
    painter.translate(-toQt(area.origin()));
    ImageCache images;
    paintScene(painter, drawLevel(project, level), images, {.area = area, .designerMarks = false});
    return picture;
}

} // namespace

std::vector<Sample> findSamples(QSize pictureSize) {
    std::vector<Sample> samples;
    for (const std::filesystem::path& path : sampleFiles()) {
        if (const auto opened = openFile(path); opened && !opened->project.levels.empty()) {
            samples.push_back(
                {path, toQt(opened->project.name), pictureOfSample(opened->project, pictureSize)});
        }
    }
    return samples;
}

} // namespace tilestride::ui
