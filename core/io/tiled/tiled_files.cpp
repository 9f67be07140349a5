#include "core/io/tiled/tiled_files.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/export/export_map.h"
#include "core/io/tiled/export/flatten.h"
#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/files/project_types.h"
#include "core/io/tiled/import/import_map.h"
#include "core/io/tiled/sheets/import_tileset.h"
#include "core/io/tiled/tmj/writing/tmj_writer.h"
#include "core/io/tiled/tmx/tmx_writer.h"
#include "core/model/built_in_prefabs.h"

namespace tilestride {
namespace {

using tiled::ImportContext;
using tiled::Loader;

/// `fill` is given a project that is named after the file, and has only types.
Result<OpenedProject> openWithTypes(const std::filesystem::path& path, const auto& fill) {
    return catchReadErrors(path, [&] {
        OpenedProject opened;
        const std::string name = toUtf8(path.stem());
        Loader loader(opened.warnings);
        // Seeded, so that two such files can share a project.
        ImportContext context(StoredIds(hashOfText(name)), folderOf(path), opened.warnings);
        context.project().name = name;
        if (const auto file =
                tiled::findProjectTypes(path, onDisk, context.project(), opened.warnings)) {
            loader.noteFile(*file);
        }
        fill(loader, context);
        opened.project = std::move(context.project());
        dropUnusedBuiltInPrefabs(opened.project);
        opened.sources.assign(loader.files().begin(), loader.files().end());
        return opened;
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
        tiled::importMap(loader.map(fullPath(path)), context);
    });
}

Result<OpenedProject> readTiledTileset(const std::filesystem::path& path) {
    return openWithTypes(path, [&](Loader& loader, ImportContext& context) {
        tiled::importSheet(loader.tileset(existingFile(path), {}), context);
    });
}

Result<OpenedProject> readTiledTemplate(const std::filesystem::path& path) {
    return openWithTypes(path, [&](Loader& loader, ImportContext& context) {
        const std::filesystem::path file = existingFile(path);
        if (const auto* pattern = loader.objectTemplate(file, {})) {
            tiled::importTemplate(file, *pattern, context);
        }
    });
}

Result<Warnings> writeTmx(const Project& project, Output& output, const ExportOptions& options) {
    return writeFirstLevel(project, output, options, tiled::tmx::streamTmx);
}

Result<Warnings> writeTmj(const Project& project, Output& output, const ExportOptions& options) {
    return writeFirstLevel(project, output, options, tiled::tmj::streamTmj);
}

} // namespace tilestride
