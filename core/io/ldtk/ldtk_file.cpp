#include "core/io/ldtk/ldtk_file.h"

#include "core/base/limits.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/read_error.h"
#include "core/io/ldtk/levels.h"
#include "core/model/built_in_prefabs.h"
#include "core/rules/retiling.h"

#include <fmt/core.h>

namespace tilestride::ldtk {
namespace {

/// Between the levels of a linear layout, in pixels.
constexpr int linearGap = 32;

/// Levels at different depths lie over each other, so each depth is a world of ours.
std::string worldAtDepth(const std::string& world, int depth) {
    if (depth == 0) {
        return world;
    }
    return world.empty() ? fmt::format("Depth {}", depth)
                         : fmt::format("{}, depth {}", world, depth);
}

/// `name` is empty unless the project has several worlds, whose levels may have the same names.
void readWorld(const JsonCursor& world, const std::string& name, Levels& levels, Project& project) {
    const std::string layout = textIn(world, "worldLayout");
    const bool isColumn = layout == "LinearVertical";
    // Files from before there were layouts have their levels in a row.
    const bool isRow = layout == "LinearHorizontal" || layout.empty();
    Vec2 next;
    forEachIn(world, "levels", [&](const JsonCursor& stored) {
        std::optional<Level> read = levels.read(stored);
        if (!read) {
            return;
        }
        Level& level = *read;
        if (!name.empty()) {
            level.name = name + " " + level.name;
        }
        level.world = worldAtDepth(name, integerIn(stored, "worldDepth"));
        if (isRow || isColumn) {
            level.worldPosition = {floorToInt(next.x), floorToInt(next.y)};
            next = next + (isRow ? Vec2{numberIn(stored, "pxWid", 0) + linearGap, 0}
                                 : Vec2{0, numberIn(stored, "pxHei", 0) + linearGap});
        } else {
            level.worldPosition = {integerIn(stored, "worldX"), integerIn(stored, "worldY")};
        }
        project.levels.add(std::move(level));
    });
}

OpenedProject readRoot(const JsonCursor& root, const std::filesystem::path& file) {
    const JsonCursor definitions = root.member("defs");
    const auto gridSize = given(root, "defaultGridSize");
    const int side = gridSize ? integerOf(*gridSize, 1, limits::tileSide) : 16;

    Reading reading(file);
    Project& project = reading.project();
    project.enumTypes = readEnumTypes(definitions);
    for (Prefab& prefab : builtInPrefabs({side, side})) {
        project.prefabs.add(std::move(prefab));
    }
    Tilesets tilesets(definitions, reading);
    Levels levels(root, {side, side}, reading, tilesets);

    int worldCount = 0;
    forEachIn(root, "worlds", [&](const JsonCursor&) { ++worldCount; });
    readWorld(root, {}, levels, project);
    forEachIn(root, "worlds", [&](const JsonCursor& world) {
        readWorld(world, worldCount > 1 ? textIn(world, "identifier") : "", levels, project);
    });
    tilesets.finish();
    levels.finish();
    dropUnusedBuiltInPrefabs(project);
    restackProject(project);
    return reading.finish();
}

} // namespace
} // namespace tilestride::ldtk

namespace tilestride {

Result<OpenedProject> readLdtk(const std::filesystem::path& file) {
    return catchReadErrors(file, [&] {
        const Json json = parseJson(valueOrThrow(readText(file)));
        return ldtk::readRoot(JsonCursor(json), file);
    });
}

} // namespace tilestride
