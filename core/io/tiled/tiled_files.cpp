#include "core/io/tiled/tiled_files.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/export/export_map.h"
#include "core/io/tiled/export/flatten.h"
#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/files/project_types.h"
#include "core/io/tiled/files/world.h"
#include "core/io/tiled/import/import_map.h"
#include "core/io/tiled/sheets/import_tileset.h"
#include "core/io/tiled/tmj/writing/tmj_writer.h"
#include "core/io/tiled/tmx/tmx_writer.h"
#include "core/model/built_in_prefabs.h"
#include "core/model/property_list.h"

namespace tilestride {
namespace {

using tiled::ImportContext;
using tiled::Loader;

/// `fill` is given an empty project that is named after the file.
Result<OpenedProject> openTiledFile(const std::filesystem::path& path, const auto& fill) {
    return catchReadErrors(path, [&] {
        OpenedProject opened;
        const std::string name = toUtf8(path.stem());
        Loader loader(opened.warnings);
        ImportContext context(tiled::seedOfName(name), opened.warnings);
        context.project().name = name;
        fill(loader, context);
        opened.project = std::move(context.project());
        dropUnusedBuiltInPrefabs(opened.project);
        opened.sources.assign(loader.files().begin(), loader.files().end());
        return opened;
    });
}

Result<OpenedProject> openWithTypes(const std::filesystem::path& path, const auto& fill) {
    return openTiledFile(path, [&](Loader& loader, ImportContext& context) {
        if (const auto file = tiled::findProjectTypes(path, context.project(), loader.warnings())) {
            loader.noteFile(*file);
        }
        // As in Tiled, the rules beside a map come before those that its project names.
        if (std::error_code ignored;
            std::filesystem::is_regular_file(folderOf(path) / "rules.txt", ignored)) {
            context.project().automapRules = folderOf(path) / "rules.txt";
        }
        fill(loader, context);
    });
}

/// Unlike a file that a map names, one that the user names must be there.
std::filesystem::path existingFile(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        valueOrThrow(readFile(path));
    }
    return folderOf(path) / path.filename();
}

Result<Warnings> writeFirstLevel(const Project& project, Output& output,
                                 const ExportOptions& options, const auto& stream) {
    if (project.levels.empty()) {
        return failure({output.file(), {}, "the project has no level to write as a Tiled map"});
    }
    Warnings warnings;
    GeneratedPictures pictures;
    Project flat = flattenForTiled(project, pictures, warnings);
    const auto text = [&](const TextSink& sink) {
        stream(tiled::exportMap(flat, flat.levels[0], options, warnings), folderOf(output.file()),
               sink);
    };
    return shipPictures(flat, pictures, options, output, warnings)
        .and_then([&] { return output.write(text); })
        .map([&] { return std::move(warnings); });
}

} // namespace

Result<OpenedProject> readTiledMap(const std::filesystem::path& path) {
    return openWithTypes(path, [&](Loader& loader, ImportContext& context) {
        tiled::importMap(loader.map(path), context);
    });
}

Result<OpenedProject> readTiledWorld(const std::filesystem::path& path) {
    return openWithTypes(path, [&](Loader& loader, ImportContext& context) {
        const tiled::World world = tiled::readWorld(path, loader.warnings());
        // They win over those of the `.tiled-project`.
        const Properties own = context.importProperties(world.properties, path);
        Project& project = context.project();
        setEach(project.properties, {own.begin(), own.end()});
        for (const tiled::PlacedMap& placed : world.maps) {
            const std::size_t before = project.levels.size();
            const auto read = catchReadErrors(
                placed.file, [&] { return &tiled::importMap(loader.map(placed.file), context); });
            if (read) {
                (*read)->world = toUtf8(path.stem());
                (*read)->worldPosition = placed.position;
            } else {
                if (project.levels.size() > before) {
                    project.levels.remove(project.levels[before].id);
                }
                project.unread.push_back(read.error());
                loader.warnings().push_back(read.error());
            }
        }
        if (project.levels.empty()) {
            const Error& first = project.unread.front();
            throw ReadError(first.place, first.cause, first.file);
        }
    });
}

Result<OpenedProject> readTiledTileset(const std::filesystem::path& path) {
    return openWithTypes(path, [&](Loader& loader, ImportContext& context) {
        tiled::importSheet(loader.tileset(existingFile(path), {}), context);
    });
}

Result<OpenedProject> readTiledTemplate(const std::filesystem::path& path) {
    return openWithTypes(path, [&](Loader& loader, ImportContext& context) {
        // A prefab is made for the first instance, so the template gets a map that has one.
        tiled::Object instance;
        instance.templateFile = existingFile(path);
        tiled::Map holder{{path}};
        holder.tileSize = Grid{}.cellSize;
        if (const auto* pattern = loader.objectTemplate(instance.templateFile, holder)) {
            holder.templates.emplace(instance.templateFile, *pattern);
        }
        holder.layers.emplace_back().content = tiled::ObjectGroup{{instance}};
        tiled::importMap(holder, context);
        context.project().levels = {};
    });
}

Result<OpenedProject> readTiledProject(const std::filesystem::path& path) {
    return openTiledFile(path, [&](Loader& loader, ImportContext& context) {
        tiled::readProjectTypes(path, context.project(), loader.warnings());
    });
}

Result<Warnings> writeTmx(const Project& project, Output& output, const ExportOptions& options) {
    return writeFirstLevel(project, output, options, tiled::tmx::streamTmx);
}

Result<Warnings> writeTmj(const Project& project, Output& output, const ExportOptions& options) {
    return writeFirstLevel(project, output, options, tiled::tmj::streamTmj);
}

} // namespace tilestride
