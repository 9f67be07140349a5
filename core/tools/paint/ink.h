#pragma once

#include "core/edit/ops/tile_ops.h"
#include "core/tools/paint/paint_options.h"
#include "core/tools/paint/paint_target.h"

namespace tilestride {

/// Paint for a layer that is found by name.
struct NamedPatch {
    /// None if the level lacks it, and it has to be made.
    LayerId layer;
    std::string name;
    Grid grid;
    TilePatch patch;
};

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
    /// What it paints besides, for an ink that chooses its own layers.
    virtual std::vector<NamedPatch> coverNamedLayers(const PaintTarget& /*target*/,
                                                     const Region& /*cells*/,
                                                     Point /*anchor*/) const {
        return {};
    }
    /// Differs whenever the same target and stamp might be covered differently.
    virtual std::uint64_t variation() const { return 0; }
};

/// Repeats the workspace's stamp, or scatters its tiles.
class StampInk final : public Ink {
public:
    StampInk(const Workspace& workspace, std::shared_ptr<const PaintOptions> options)
        : m_workspace(workspace), m_options(std::move(options)) {}

    const char* obstacle() const override;
    Size footprint() const override;
    TilePatch cover(const PaintTarget& target, const Region& cells, Point anchor) const override;
    std::vector<NamedPatch> coverNamedLayers(const PaintTarget& target, const Region& cells,
                                             Point anchor) const override;
    /// For the layers of the stamp's names, however many it has. New ones get `cellSize`.
    std::vector<NamedPatch> coverByName(Size cellSize, const Region& cells, Point anchor) const;
    /// Also the seed of random painting: it holds from preview to release, and then moves on.
    std::uint64_t variation() const override;

private:
    /// One for each layer of the stamp.
    std::vector<TilePatch> patches(const Region& cells, Point anchor) const;

    const Workspace& m_workspace;
    std::shared_ptr<const PaintOptions> m_options;
};

class EraseInk final : public Ink {
public:
    TilePatch cover(const PaintTarget& target, const Region& cells, Point anchor) const override;
};

} // namespace tilestride
