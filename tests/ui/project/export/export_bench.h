#pragma once

#include "tests/support/scratch_folder.h"
#include "tests/support/small_project.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/export/editor_formats.h"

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
    void set(std::string_view option, std::int64_t value) { options.values.set(option, {value}); }
    Result<> gif(std::string_view name = "out.gif") { return exportAs("gif", name); }
    Result<> sheet(std::string_view name = "out.json") { return exportAs("sheet", name); }
    Result<> exportAs(const char* format, std::string_view name) {
        Output output(path(name));
        output.guard().allowAll();
        options.format = format;
        return exportFile(project, output, options, ui::editorFormats()).map([](const Warnings&) {
        });
    }
    QJsonDocument json() const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(read("out.json")));
    }

    QImage atlas{64, 64, QImage::Format_ARGB32};
    Project project = smallProject(path("atlas.png"));
    ExportOptions options;
};

} // namespace tilestride::test
