#include "core/edit/ops/map_adding.h"

#include "core/edit/ops/level_ops.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/in_place/file_notes.h"
#include "core/io/tiled/in_place/project_reading.h"

#include <algorithm>
#include <utility>

namespace tilestride {

Result<OpenedProject> withMapsAdded(const Project& project, std::vector<std::filesystem::path> maps,
                                    LevelId neighbour, IdSource ids) {
    Warnings known;
    std::ranges::transform(maps, maps.begin(), fullPath);
    std::erase_if(maps, [&](const std::filesystem::path& map) {
        const bool isThere = std::ranges::count(project.levels, map, tiled::mapFileOf) > 0;
        if (isThere) {
            known.push_back({map, {}, "it is in the project already"});
        }
        return isThere;
    });
    return catchReadErrors({}, [&] {
        OpenedProject opened =
            tiled::withTiledFiles(project, maps, {}, StoredIds(ids.next<LevelId>().value));
        const Collection<Level> all = std::exchange(opened.project.levels, project.levels);
        for (const Level& level : all) {
            if (!project.levels.contains(level.id)) {
                Level added = level;
                added.name = freeLevelName(opened.project, level.name);
                addMadeLevelBeside(opened.project, neighbour, std::move(added));
                opened.project.levels.edit(level.id)->background = level.background;
            }
        }
        opened.warnings.insert(opened.warnings.end(), known.begin(), known.end());
        return opened;
    });
}

} // namespace tilestride
