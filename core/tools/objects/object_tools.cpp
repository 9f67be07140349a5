#include "core/tools/objects/object_tools.h"

#include "core/base/text.h"
#include "core/model/built_in_prefabs.h"
#include "core/tools/objects/block_tool.h"
#include "core/tools/objects/place_tool.h"
#include "core/tools/objects/select_objects_tool.h"

namespace tilestride {

std::shared_ptr<ObjectToolOptions> addObjectTools(ToolBox& tools, Workspace& workspace) {
    auto options = std::make_shared<ObjectToolOptions>();
    const ObjectTool::Setup setup{workspace, options};
    const PlaceTool::Subject spawn{
        [] { return builtin::player; }, translatable("Place Player Spawn"),
        translatable("Click the cell where the player starts."), component::player};
    const PlaceTool::Subject goal{[] { return builtin::goal; }, translatable("Place Goal"),
                                  translatable("Click the cell that the player must reach.")};
    tools.add(tool::selectObjects, std::make_unique<SelectObjectsTool>(setup));
    tools.add(tool::block, std::make_unique<BlockTool>(setup));
    tools.add(tool::spawn, std::make_unique<PlaceTool>(setup, spawn));
    tools.add(tool::goal, std::make_unique<PlaceTool>(setup, goal));
    return options;
}

bool isObjectToolCurrent(const ToolBox& tools) {
    const std::string& name = *tools.current;
    return name == tool::selectObjects || name == tool::block || name == tool::spawn ||
           name == tool::goal;
}

} // namespace tilestride
