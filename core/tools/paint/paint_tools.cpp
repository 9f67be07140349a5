#include "core/tools/paint/paint_tools.h"

#include "core/base/text.h"
#include "core/tools/paint/cell_shapes.h"
#include "core/tools/paint/click_tool.h"
#include "core/tools/paint/freehand_tool.h"
#include "core/tools/paint/two_point_tool.h"

namespace tilestride {

Connection addPaintTools(ToolBox& tools, Workspace& workspace) {
    using Setup = PaintTool::Setup;
    const auto stamp = std::make_shared<StampInk>(workspace);
    const Setup brush{
        workspace, stamp, translatable("Paint"),
        translatable(
            "Drag to paint. Shift+click draws a line. Right-click or right-drag picks tiles up.")};
    const Setup eraser{workspace, std::make_shared<EraseInk>(), translatable("Erase"),
                       translatable("Drag to erase. Shift+click erases a line.")};
    const Setup shapes{workspace, stamp, translatable("Paint Rectangle"),
                       translatable("Drag out a rectangle. Esc cancels.")};
    const Setup fill{workspace, stamp, translatable("Fill"),
                     translatable("Click to fill an area of like cells.")};
    tools.add(tool::brush, std::make_unique<FreehandTool>(brush));
    tools.add(tool::eraser, std::make_unique<FreehandTool>(eraser));
    tools.add(tool::shapes, std::make_unique<TwoPointTool>(shapes, rectangleOfCells));
    tools.add(tool::fill, std::make_unique<ClickTool>(fill, fillShape));

    return workspace.stamp.changed.connect([&tools, &workspace] {
        if (!workspace.stamp->empty() && *tools.current != tool::shapes &&
            *tools.current != tool::fill) {
            tools.current.set(tool::brush);
        }
    });
}

void eraseSelectedCells(Workspace& workspace) {
    if (const auto target = paintTarget(workspace, *workspace.layer)) {
        workspace.editLevel(translatable("Erase"), [&](Level& level) {
            applyPatch(level, target->layer, {target->clip(target->selection), {}});
        });
    }
}

void selectAllCells(Workspace& workspace) {
    if (const auto target = paintTarget(workspace, *workspace.layer)) {
        workspace.selectedCells.set(Region(target->extent));
    }
}

} // namespace tilestride
