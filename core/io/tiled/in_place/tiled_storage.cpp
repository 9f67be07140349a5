#include "core/io/tiled/in_place/tiled_storage.h"

#include "core/base/text.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/in_place/file_naming.h"
#include "core/io/tiled/in_place/file_notes.h"
#include "core/io/tiled/in_place/part_numbering.h"
#include "core/io/tiled/in_place/project_plan.h"
#include "core/io/tiled/in_place/project_reading.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/sheets/sheet_notes.h"

#include <algorithm>
#include <iterator>

namespace tilestride::tiled {

namespace fs = std::filesystem;

void TiledStorage::conform(const fs::path& file, const Project& before, Project& draft) const {
    nameFiles({m_kind, file}, before, draft);
    completeParts(before, draft);
}

FileStamps TiledStorage::stamps(const fs::path& file, const Project& project) const {
    const TiledRoot root(m_kind, file);
    std::vector<fs::path> all = catchReadErrors(file, [&] {
                                    return root.scannedFiles(onDisk);
                                }).value_or(std::vector<fs::path>());
    if (m_kind == TiledRoot::Kind::World) {
        // Its patterns may take any of them.
        std::ranges::copy_if(onDisk.filesIn(root.folder), std::back_inserter(all), hasTiledEnding);
    }
    std::ranges::copy(files(file, project), std::back_inserter(all));
    return FileStamps(all);
}

StoredReading TiledStorage::read(const ReadRequest& request) const {
    return readTiledProject({m_kind, request.root}, request);
}

void TiledStorage::planSave(const fs::path& root, const Project& project, const Project& previous,
                            SavePlan& plan) const {
    planTiledSave({m_kind, root}, project, previous, plan);
}

void TiledStorage::listIds(const fs::path& root, const Project& project, const LevelScope& scope,
                           StoredIds& ids) const {
    listTiledIds({m_kind, root}, project, scope, ids);
}

std::vector<fs::path> TiledStorage::partFiles(const fs::path& /*root*/,
                                              const Project& project) const {
    std::vector<fs::path> all{pathFromUtf8(noted(project.foreign, typesFileNote))};
    std::ranges::transform(project.levels, std::back_inserter(all), mapFileOf);
    // Before the tilesets, to which they may lead.
    std::ranges::transform(project.prefabs, std::back_inserter(all), templateFileOf);
    std::ranges::transform(project.sheets, std::back_inserter(all), sourceOf);
    std::erase_if(all, [](const fs::path& file) { return !file.is_absolute(); });
    return all;
}

} // namespace tilestride::tiled
