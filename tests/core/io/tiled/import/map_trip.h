#pragma once

#include "core/io/formats/formats.h"
#include "core/io/native/project_files.h"
#include "core/io/tiled/files/loader.h"
#include "core/model/entity_view.h"
#include "tests/core/io/tiled/tmj/tmj_fixture.h"
#include "tests/core/io/tiled/tmx/tmx_fixture.h"
#include "tests/support/saving.h"

namespace tilestride::test {

/// Each is a name and its other attributes.
inline std::string tmxProperties(std::initializer_list<std::string> list) {
    std::string text = "<properties>";
    for (const std::string& each : list) {
        text += "<property name=" + each + "/>";
    }
    return text + "</properties>";
}

/// A map on its way through a saved project, and out into another folder.
struct MapTrip {
    void open(const std::string& text) {
        OpenedProject opened = readProject(folder.write("game/map.tmx", text)).value();
        warnings = opened.warnings;
        const auto saved = folder.path("game/trip" + std::to_string(++count) + ".stride");
        project = saveOver(opened.project, saved)
                      .and_then([&] { return loadProject(saved); })
                      .value()
                      .project;
    }
    std::filesystem::path write(const std::string& ending, const ExportOptions& options = {}) {
        auto file = folder.path("out/deep/map" + std::to_string(++count) + ending);
        std::filesystem::create_directories(file.parent_path());
        warnings = exportFile(project, file, options).value();
        return file;
    }
    tiled::Map back(const ExportOptions& options = {}) {
        Warnings unheeded;
        return tiled::Loader(unheeded).map(write(".tmx", options));
    }
    std::string text(const std::string& ending) {
        return folder.read("out/deep/" + write(ending).filename().string());
    }

    Level& level() { return project.levels.editAt(0); }
    Tilesheet& sheet() { return project.sheets.editAt(0); }
    /// Those of the top layer.
    Collection<Entity>& entities() { return level().layers.back().as<ObjectLayer>()->entities; }
    std::vector<tiled::Object> objectsBack(const ExportOptions& options = {}) {
        return std::get<tiled::ObjectGroup>(back(options).layers.back().content).objects;
    }

    ScratchFolder folder;
    Project project;
    Warnings warnings;
    int count = 0;
};

} // namespace tilestride::test
