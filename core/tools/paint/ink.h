#pragma once

#include "core/edit/ops/tile_ops.h"
#include "core/tools/paint/paint_target.h"

namespace tilestride {

/// What the cells of a shape become.
class Ink {
public:
    virtual ~Ink() = default;

    /// `translatable` text that says why it cannot be used now, or null.
    virtual const char* obstacle() const { return nullptr; }
    /// The cells that one click of a freehand tool covers.
    virtual Size footprint() const { return {1, 1}; }
    /// `cells` can all be painted. A pattern begins at `anchor`.
    virtual TilePatch cover(const PaintTarget& target, const Region& cells, Point anchor) const = 0;
};

/// Repeats the workspace's stamp.
class StampInk final : public Ink {
public:
    explicit StampInk(const Workspace& workspace) : m_workspace(workspace) {}

    const char* obstacle() const override;
    Size footprint() const override;
    TilePatch cover(const PaintTarget& target, const Region& cells, Point anchor) const override;

private:
    const Workspace& m_workspace;
};

class EraseInk final : public Ink {
public:
    TilePatch cover(const PaintTarget& target, const Region& cells, Point anchor) const override;
};

} // namespace tilestride
