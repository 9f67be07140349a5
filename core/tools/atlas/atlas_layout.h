#pragma once

#include "core/base/region.h"
#include "core/model/grid.h"
#include "core/model/tilesheet.h"

namespace tilestride {

/// Where a sheet's tiles lie when it is shown. They fill a grid of slots: an atlas's slots are its
/// tiles in its own pixels, and a collection's images are set out in rows.
class AtlasLayout {
public:
    /// Null gives a layout with no slots.
    explicit AtlasLayout(const Tilesheet* sheet = nullptr);

    Size pixelSize() const { return m_pixelSize; }
    Rect allSlots() const { return Rect::at({}, m_slicing.gridIn(m_pixelSize)); }
    /// Its cells are the slots, each with half of the spacing around it.
    Grid grid() const;
    RectF boundsOf(Point slot) const;

    std::optional<TileKey> tileIn(Point slot) const;
    Region tilesIn(const Rect& area) const;
    Region slotsOf(const Region& tiles) const;

private:
    Slicing m_slicing;
    Size m_pixelSize;
    /// The tiles of a collection, in order.
    std::optional<std::vector<TileKey>> m_loose;
};

} // namespace tilestride
