#pragma once

#include "core/tools/paint/ink.h"

namespace tilestride {

/// Repeats the workspace's stamp, or scatters its tiles. It needs options.
class StampInk final : public Ink {
public:
    using Ink::Ink;

    MaybeTarget target(LayerId layer) const override;
    Size footprint() const override;
    PaintPreview cover(const PaintTarget& target, const Region& cells, Point anchor) const override;
    /// For the layers of the stamp's names, however many it has. New ones get `cellSize`.
    std::vector<NamedPatch> coverByName(Size cellSize, const Region& cells, Point anchor) const;
    /// Also the seed of random painting: it holds from preview to release, and then moves on.
    std::uint64_t variation() const override;

private:
    /// One for each layer of the stamp.
    std::vector<TilePatch> patches(const Region& cells, Point anchor) const;
};

} // namespace tilestride
