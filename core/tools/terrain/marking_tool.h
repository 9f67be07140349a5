#pragma once

#include "core/edit/ops/terrain_ops.h"
#include "core/edit/terrain/terrain_layouts.h"
#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Marks the current sheet's tiles, in the pixels of its `AtlasLayout`: a whole layout at a click,
/// or by hand. The right button clears.
class MarkingTool final : public Tool {
public:
    explicit MarkingTool(Workspace& workspace) : m_workspace(workspace) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;

    /// The set that a press would mark, or null if it would begin a new one.
    const TerrainSet* targetSet() const;
    /// The marks that a press would give to tiles.
    std::map<TileKey, TerrainMarks> preview(Vec2 position) const;

    /// The middle of the selected tiles, while nothing is marked yet and the layout fits them.
    std::optional<Vec2> suggestedPlace() const;
    void dropLayout(Vec2 position);

    /// While it dangles, marking begins a new set, and this follows.
    Observable<TerrainRef> terrain;
    /// Null marks by hand.
    const TerrainLayout* layout = nullptr;
    /// What a layout's tiles show around the terrain: another of its set, or 0.
    std::uint8_t around = 0;
    /// Of a set that is begun by hand.
    TerrainKind newKind = TerrainKind::Mixed;

private:
    class Stroke;

    Rect slotsOfLayout(Vec2 position) const;
    std::optional<TilePart> partAt(Vec2 position) const;
    /// Adds a set to the draft if need be.
    TerrainRef ensureTerrain(Project& draft) const;

    Workspace& m_workspace;
};

} // namespace tilestride
