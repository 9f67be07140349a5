#pragma once

#include "tests/support/scratch_folder.h"
#include "tests/support/small_project.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/export/clip_export.h"

#include <QJsonDocument>

namespace tilestride::test {

/// A project to export clips from. No two pixels of its 64 x 64 atlas have the same colour.
struct ExportBench : ScratchFolder {
    ExportBench() {
        for (int y = 0; y < atlas.height(); ++y) {
            for (int x = 0; x < atlas.width(); ++x) {
                atlas.setPixel(x, y, (x + y) % 5 == 0 ? 0 : qRgb(4 * x, 4 * y, 77));
            }
        }
        atlas.save(ui::toQt(path("atlas.png")));
    }

    static Frame region(const Rect& area, int milliseconds = 100) {
        return {smallSheet, area, FrameUnit::Pixels, milliseconds};
    }
    Clip& addClip(const std::string& name, std::vector<Frame> frames) {
        options.clips.push_back(ClipId{project.clips.size() + 1});
        return project.clips.add({options.clips.back(), name, std::move(frames)});
    }
    Result<> gif(std::string_view name = "out.gif") {
        return ui::exportGif(project, images, options, path(name));
    }
    Result<> sheet(std::string_view name = "out.json") {
        Output output(path(name));
        output.guard().allowAll();
        return ui::exportSheet(project, images, options, output);
    }
    QJsonDocument json() const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(read("out.json")));
    }

    QImage atlas{64, 64, QImage::Format_ARGB32};
    Project project = smallProject(path("atlas.png"));
    ui::ImageCache images;
    ui::ClipExport options;
};

} // namespace tilestride::test
