#pragma once

#include "core/edit/ops/collision_ops.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// Works on the collision of the selected tiles. It shows the first of them, and gives every
/// change to all. Positions are in that tile's pixels.
class CollisionEditor {
public:
    explicit CollisionEditor(Workspace& workspace);

    Document& document() const { return m_workspace.document; }
    /// Nothing while no tile is selected.
    Picture picture() const;
    RectF tileBounds() const { return RectF::at({}, toVec2(picture().source.size())); }
    CollisionShapes shapes() const;
    std::optional<CollisionShape> selectedShape() const;
    /// Whether some selected tile has other shapes than those shown.
    bool tilesDiffer() const;

    /// Rounds to whole pixels, if snapping is on.
    Vec2 snapped(Vec2 point) const;
    /// Snapped, and kept on the tile.
    Vec2 placed(Vec2 point) const;
    /// The edit that gives the selected tiles these shapes.
    Edit assigning(CollisionShapes shapes) const;
    /// The same, for the present shapes with another in place of the selected one.
    Edit replacingSelected(const CollisionShape& shape) const;

    void select(std::optional<std::size_t> index);
    void add(const CollisionShape& shape);
    void removeSelected();
    /// Of the selected shape, and of those drawn from now on.
    void setKind(CollisionKind kind);
    CollisionKind kind() const;
    void applyToAll();

    bool snapsToPixels = true;
    /// Other tiles are shown.
    Signal<> tilesChanged;
    Signal<> selectionChanged;

private:
    std::optional<TileKey> shownTile() const;

    Workspace& m_workspace;
    std::optional<std::size_t> m_selected;
    CollisionKind m_kind = CollisionKind::Solid;
    Connection m_followsTiles;
};

} // namespace tilestride
