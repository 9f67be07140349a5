#pragma once

#include "core/solve/problems/problem.h"

#include <map>

namespace tilestride {

class Workspace;

/// One step of the way to a place, such as its level.
struct PlacePart {
    /// "level", "layer", "entity", "replay", "prefab", "clip" or "sheet".
    std::string_view kind;
    /// `translatable`, with a `%1` for the name.
    const char* text = "";
    std::string name;
};

/// Saves searching a level's layers for each of many places. It points into the project.
using LayerIndex = std::map<std::pair<LevelId, LayerId>, const Layer*>;
LayerIndex layerIndexOf(const Project& project);

/// From the outside in. `project` is the one in which the problem was found.
std::vector<PlacePart> placeParts(const Project& project, const ProblemPlace& place,
                                  const LayerIndex& layers = {});
/// The same in words, and then the cell or the tile.
std::vector<Words> describePlace(const Project& project, const ProblemPlace& place,
                                 const LayerIndex& layers = {});

/// What to look at, in the level's pixels.
std::optional<RectF> areaOfPlace(const Project& project, const ProblemPlace& place);

/// Makes current, and selects, as much of the place as is still there.
void selectPlace(Workspace& workspace, const ProblemPlace& place);

} // namespace tilestride
