#include "core/tools/objects/object_tools.h"

#include "core/base/text.h"
#include "core/model/built_in_prefabs.h"
#include "core/tools/objects/create/box_tool.h"
#include "core/tools/objects/create/draw_tool.h"
#include "core/tools/objects/create/place_tool.h"
#include "core/tools/objects/select/select_objects_tool.h"

namespace tilestride {

std::shared_ptr<ObjectToolOptions> addObjectTools(ToolBox& tools, Workspace& workspace) {
    auto options = std::make_shared<ObjectToolOptions>();
    const ObjectTool::Setup setup{workspace, options};
    const auto instanceOf = [&workspace](PrefabId prefab) {
        return [&workspace, prefab] { return Placing::of(workspace, prefab); };
    };
    const PlacingJob block{
        instanceOf(builtin::block), translatable("Add Block"),
        translatable("Drag out a solid block. Ctrl switches snapping to the grid.")};
    const PlacingJob spawn{instanceOf(builtin::player), translatable("Place Player Spawn"),
                           translatable("Click the cell where the player starts.")};
    const PlacingJob goal{instanceOf(builtin::goal), translatable("Place Goal"),
                          translatable("Click the cell that the player must reach.")};
    const PlacingJob prefab{
        [&workspace] { return Placing::of(workspace, *workspace.prefab); },
        translatable("Place Prefab"),
        translatable("Click a cell to place the prefab. A drag sizes blocks and platforms."),
        translatable("Choose a level and a prefab to place in it.")};
    tools.add(tool::selectObjects, std::make_unique<SelectObjectsTool>(setup));
    tools.add(tool::block, std::make_unique<BoxTool>(setup, block));
    tools.add(tool::spawn, std::make_unique<PlaceTool>(setup, spawn));
    tools.add(tool::goal, std::make_unique<PlaceTool>(setup, goal));
    tools.add(tool::drawObject, std::make_unique<DrawTool>(setup));
    tools.add(tool::placePrefab, std::make_unique<PlaceTool>(setup, prefab));
    return options;
}

bool isObjectToolCurrent(const ToolBox& tools) {
    const std::string& name = *tools.current;
    return name == tool::selectObjects || name == tool::block || name == tool::spawn ||
           name == tool::goal || name == tool::drawObject || name == tool::placePrefab;
}

} // namespace tilestride
