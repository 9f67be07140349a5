#include "core/tools/terrain/marking_tool.h"

#include "core/base/text.h"
#include "core/tools/atlas/atlas_layout.h"

namespace tilestride {

class MarkingTool::Stroke final : public Drag {
public:
    Stroke(MarkingTool& tool, const PointerEvent& event)
        : m_tool(tool),
          m_clears(event.button == PointerButton::Right),
          m_transaction(tool.m_workspace.document.begin(
              m_clears ? translatable("Clear Terrain Marks") : translatable("Mark Terrain"))),
          m_last(event.position) {
        update(event);
    }

    void update(const PointerEvent& event) override {
        const Vec2 from = std::exchange(m_last, event.position);
        const int steps = std::min(floorToInt((m_last - from).length()), 4096) + 1;
        std::vector<TilePart> parts;
        for (int step = 1; step <= steps; ++step) {
            if (const auto part = m_tool.partAt(from + (m_last - from) * step / steps)) {
                parts.push_back(*part);
            }
        }
        if (parts.empty()) {
            return;
        }
        TerrainRef marked = *m_tool.terrain;
        m_transaction.apply([&](Project& draft) {
            marked = m_clears ? marked : m_tool.ensureTerrain(draft);
            for (const TilePart& part : parts) {
                (m_clears ? clearTilePart : markTilePart)(draft, marked, part);
            }
        });
        m_tool.terrain.set(marked);
    }

    void end() override { m_transaction.commit(); }

private:
    MarkingTool& m_tool;
    bool m_clears;
    Transaction m_transaction;
    Vec2 m_last;
};

std::unique_ptr<Drag> MarkingTool::press(const PointerEvent& event) {
    if (!layout || event.button == PointerButton::Right) {
        return std::make_unique<Stroke>(*this, event);
    }
    dropLayout(event.position);
    return nullptr;
}

std::optional<Vec2> MarkingTool::suggestedPlace() const {
    const AtlasLayout atlas(m_workspace.currentSheet());
    const Rect selected = atlas.slotsOf(*m_workspace.selectedTiles).bounds();
    if (!layout || selected.size() != layout->size() ||
        findTerrain(m_workspace.project(), *terrain)) {
        return std::nullopt;
    }
    return atlas.boundsOf(selected.origin() + Point{selected.width / 2, selected.height / 2})
        .center();
}

void MarkingTool::dropLayout(Vec2 position) {
    const auto marks = preview(position);
    if (!marks.empty()) {
        TerrainRef marked;
        m_workspace.document.edit(translatable("Drop Terrain Layout"), [&](Project& draft) {
            marked = ensureTerrain(draft);
            editTerrainSet(draft, marked)->kind = layout->kind;
            markTiles(draft, marked, marks);
        });
        terrain.set(marked);
    }
}

Overlay MarkingTool::overlay(const std::optional<PointerEvent>& pointer) const {
    if (!pointer || !layout) {
        return {.cursor = CursorShape::Cross};
    }
    return {{RegionOverlay{AtlasLayout(m_workspace.currentSheet()).grid(),
                           Region(slotsOfLayout(pointer->position)), OverlayRole::Hover}}};
}

const char* MarkingTool::hint() const {
    if (suggestedPlace()) {
        return translatable("Done drops the layout on the selected tiles. Or click where it goes.");
    }
    return layout ? translatable("Move the layout over its tiles, and click to drop it. The right "
                                 "button clears tiles.")
                  : translatable("Click or drag over the corners and edges where the terrain goes "
                                 "on. The right button clears.");
}

const TerrainSet* MarkingTool::targetSet() const {
    if (terrain->sheet != *m_workspace.sheet || !findTerrain(m_workspace.project(), *terrain)) {
        return nullptr;
    }
    const TerrainSet* set = findTerrainSet(m_workspace.project(), *terrain);
    return !layout || layout->kind == set->kind || set->marks.empty() ? set : nullptr;
}

std::map<TileKey, TerrainMarks> MarkingTool::preview(Vec2 position) const {
    const bool isNew = targetSet() == nullptr;
    const std::uint8_t mark = isNew ? std::uint8_t{1} : terrain->mark;
    std::map<TileKey, TerrainMarks> marks;
    if (layout) {
        const AtlasLayout atlas(m_workspace.currentSheet());
        const Point origin = slotsOfLayout(position).origin();
        for (const auto& [slot, sides] :
             layout->marksAt(origin, mark, isNew ? std::uint8_t{0} : around)) {
            if (const auto key = atlas.tileIn(slot)) {
                marks[*key] = sides;
            }
        }
    } else if (const auto part = partAt(position); part && part->side) {
        marks[part->key][*part->side] = mark;
    }
    return marks;
}

Rect MarkingTool::slotsOfLayout(Vec2 position) const {
    const AtlasLayout atlas(m_workspace.currentSheet());
    const Point slot = atlas.grid().cellAt(position);
    const Size size = layout->size();
    const Rect selected = atlas.slotsOf(*m_workspace.selectedTiles).bounds();
    if (selected.size() == size && selected.contains(slot)) {
        return selected;
    }
    const Rect all = atlas.allSlots();
    return Rect::at({std::max(0, std::min(slot.x - size.width / 2, all.width - size.width)),
                     std::max(0, std::min(slot.y - size.height / 2, all.height - size.height))},
                    size);
}

std::optional<TilePart> MarkingTool::partAt(Vec2 position) const {
    const AtlasLayout atlas(m_workspace.currentSheet());
    const Point slot = atlas.grid().cellAt(position);
    const auto key = atlas.tileIn(slot);
    if (!key) {
        return std::nullopt;
    }
    if (layout) {
        return TilePart{*key, std::nullopt};
    }
    const RectF bounds = atlas.boundsOf(slot);
    const Vec2 fromMiddle = position - bounds.center();
    // In thirds of the tile, so that each side's step is the middle of its ninth.
    const Vec2 at{3 * fromMiddle.x / bounds.width, 3 * fromMiddle.y / bounds.height};
    const TerrainKind kind = targetSet() ? targetSet()->kind : newKind;
    TilePart part{*key, std::nullopt};
    double nearest = kind == TerrainKind::Corner ? 9 : at.length();
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        const double distance = (at - toVec2(sideSteps[side])).length();
        if (usesSide(kind, side) && distance < nearest) {
            nearest = distance;
            part.side = side;
        }
    }
    return part;
}

TerrainRef MarkingTool::ensureTerrain(Project& draft) const {
    return targetSet() ? *terrain
                       : addTerrainSet(draft, *m_workspace.sheet,
                                       m_workspace.document.ids().next<TerrainSetId>(), newKind);
}

} // namespace tilestride
