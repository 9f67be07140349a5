#pragma once

#include "core/edit/ops/entity_ops.h"
#include "core/tools/paint/paint_tools.h"
#include "core/tools/selection/selection_tools.h"
#include "tests/support/tool_driver.h"

namespace tilestride::test {

/// The paint and selection tools, with options that a test can set.
struct TileArtist : ToolDriver {
    explicit TileArtist(Project project = smallProject()) : ToolDriver(std::move(project)) {}

    const TileGrid& tiles(std::size_t layer = 0) const {
        return level().layers.at(layer).as<TileLayer>()->tiles;
    }

    void put(const Rect& cells, const Cell& tile, std::size_t layer = 0) {
        workspace.editLevel("Put", [&](Level& draft) {
            draft.layers.at(layer).as<TileLayer>()->tiles.fill(Region(cells), tile);
        });
    }

    /// It becomes layer 1.
    void addDecorLayer() {
        workspace.editLevel("Add", [](Level& draft) {
            draft.layers.insert(draft.layers.begin() + 1,
                                makeLayer(LayerId{0x7000}, "Decor", TileLayer{}));
        });
    }

    EntityId addSprite(const Cell& tile, Vec2 position) {
        Entity sprite{.id = workspace.document.ids().next<EntityId>(), .position = position};
        setField(sprite.components, field::tile, tile.tile);
        setField(sprite.components, field::size, {8, 8});
        workspace.editLevel("Add",
                            [&](Level& draft) { addEntity(draft, LayerId{0x7001}, sprite); });
        return sprite.id;
    }

    void select(Point from, Point to, Modifiers modifiers = {}) {
        use(tool::selectCells);
        drag({at(from), at(to)}, modifiers);
    }

    std::shared_ptr<PaintOptions> options = std::make_shared<PaintOptions>();
    Connection paintTools = addPaintTools(tools, workspace, options);
    std::shared_ptr<CellMover> mover = addSelectionTools(tools, workspace, options);
};

} // namespace tilestride::test
