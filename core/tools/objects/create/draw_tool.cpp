#include "core/tools/objects/create/draw_tool.h"

#include "core/tools/objects/create/box_tool.h"
#include "core/tools/objects/create/path_tool.h"
#include "core/tools/objects/create/place_tool.h"
#include "core/tools/objects/create/sprites.h"
#include "core/tools/objects/create/text_tool.h"

namespace tilestride {

DrawTool::DrawTool(const ObjectTool::Setup& setup)
    : m_options(setup.options),
      m_kindChanged(m_options->drawKind.changed.connect([this] { reset(); })) {
    const Workspace& workspace = setup.workspace;
    const auto shape = [&workspace](ShapeKind kind) {
        return [&workspace, kind] { return Placing::ofShape(workspace, kind); };
    };
    const auto addPlaced = [&](DrawKind kind, PlacingJob job) {
        m_tools[kind] =
            std::make_unique<PlaceTool>(setup, std::move(job), PlaceTool::Aim::Snapping);
    };
    m_tools[DrawKind::Rectangle] = std::make_unique<BoxTool>(
        setup, PlacingJob{shape(ShapeKind::Rectangle), translatable("Add Rectangle"),
                          translatable("Drag out a rectangle. Shift makes it a square.")});
    m_tools[DrawKind::Ellipse] = std::make_unique<BoxTool>(
        setup, PlacingJob{shape(ShapeKind::Ellipse), translatable("Add Ellipse"),
                          translatable("Drag out an ellipse. Shift makes it a circle.")});
    m_tools[DrawKind::Polygon] = std::make_unique<PathTool>(setup, ShapeKind::Polygon);
    m_tools[DrawKind::Polyline] = std::make_unique<PathTool>(setup, ShapeKind::Polyline);
    m_tools[DrawKind::Text] = std::make_unique<TextTool>(setup);
    addPlaced(DrawKind::Point, {shape(ShapeKind::Point), translatable("Add Point"),
                                translatable("Click to mark a point.")});
    addPlaced(DrawKind::Sprite,
              {[&workspace] { return spriteOfSelectedTiles(workspace); },
               translatable("Add Sprite"),
               translatable("Click to place the tiles selected in the atlas as a sprite."),
               translatable("Select a tile or a block of tiles in the atlas first.")});
    addPlaced(DrawKind::AnimatedSprite,
              {[&workspace] { return spriteOfCurrentClip(workspace); }, translatable("Add Sprite"),
               translatable("Click to place a sprite that plays the current clip."),
               translatable("Choose a clip in the timeline first.")});
}

void DrawTool::reset() {
    for (const auto& [kind, tool] : m_tools) {
        tool->reset();
    }
}

} // namespace tilestride
