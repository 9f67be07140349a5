#include "core/io/tiled/export/export_world.h"

#include "core/io/codecs/text.h"
#include "core/io/file/file_names.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/output/generated_pictures.h"
#include "core/io/tiled/export/flatten.h"
#include "core/io/tiled/files/file_texts.h"
#include "core/io/tiled/files/world.h"
#include "core/io/tiled/objects/door_files.h"
#include "core/io/tiled/sheets/export_tileset.h"
#include "core/io/tiled/sheets/sheet_notes.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace tilestride::tiled {

namespace {

class WorldExporter {
public:
    WorldExporter(const Project& project, Output& output, const ExportOptions& options,
                  Warnings& warnings)
        : m_project(project),
          m_output(output),
          m_options(options),
          m_warnings(warnings),
          m_folder(folderOf(output.file())),
          m_syntax(options.valueOf(mapFormatOption) == 0 ? Syntax::Xml : Syntax::Json) {
        m_taken.insert(foldedCase(toUtf8(output.file().filename())));
    }

    /// Gives the output its side files, and returns the text of the first world.
    std::string build() {
        FileLinks links;
        for (const Tilesheet& sheet : m_project.sheets) {
            if (!standsInForSource(sheet)) {
                links.tilesets[sheet.id] = fileFor(sheet.name, ".tsx", ".tsj");
            }
        }
        for (const Level& level : m_project.levels) {
            m_maps[level.id] = fileFor(level.name, ".tmx", ".tmj");
        }
        Project plain = m_project;
        // The world holds them.
        plain.properties = {};
        for (Level level : m_project.levels) {
            putDoorFiles(level, m_project, m_maps);
            add(exportMap(plain, level, m_options, m_warnings, links), m_maps.at(level.id));
        }
        ExportContext context(m_project, {}, m_warnings);
        for (const auto& [sheet, file] : links.tilesets) {
            add(exportSheet(*m_project.sheets.find(sheet), context), file);
        }
        return addWorlds(context.exportProperties(m_project.properties, "the project"));
    }

private:
    std::filesystem::path fileFor(const std::string& name, const char* xml, const char* json) {
        const char* ending = m_syntax == Syntax::Xml ? xml : json;
        const std::string stem = uniqueName(portableFileName(name), [&](const std::string& each) {
            return m_taken.contains(foldedCase(each + ending));
        });
        m_taken.insert(foldedCase(stem + ending));
        return m_folder / pathFromUtf8(stem + ending);
    }

    void add(const auto& content, const std::filesystem::path& file) {
        m_output.addSideFile(file, textOf(content, file, m_syntax));
    }

    std::string addWorlds(const Properties& properties) {
        std::map<std::string, std::vector<std::pair<const Level*, std::filesystem::path>>> worlds;
        for (const Level& level : m_project.levels) {
            worlds[level.world].emplace_back(&level, m_maps.at(level.id));
        }
        const std::string& first = m_project.levels[0].world;
        for (const auto& [name, maps] : worlds) {
            if (name != first) {
                m_output.addSideFile(fileFor(name, ".world", ".world"),
                                     worldText(maps, {}, m_folder));
            }
        }
        return worldText(worlds.at(first), properties, m_folder);
    }

    const Project& m_project;
    Output& m_output;
    const ExportOptions& m_options;
    Warnings& m_warnings;
    std::filesystem::path m_folder;
    Syntax m_syntax;
    std::set<std::string> m_taken;
    MapFiles m_maps;
};

} // namespace

Result<Warnings> writeWorld(const Project& project, Output& output, const ExportOptions& options) {
    if (project.levels.empty()) {
        return failure({output.file(), {}, "the project has no level to write as a Tiled map"});
    }
    Warnings warnings;
    GeneratedPictures pictures;
    Project flat = flattenForTiled(project, pictures, warnings);
    return shipPictures(flat, pictures, options, output, warnings)
        .and_then([&] {
            return catchReadErrors(output.file(), [&] {
                return WorldExporter(flat, output, options, warnings).build();
            });
        })
        .and_then([&](const std::string& text) { return output.write(tilestride::sourceOf(text)); })
        .map([&] { return std::move(warnings); });
}

} // namespace tilestride::tiled
