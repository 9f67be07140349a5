#pragma once

#include "core/model/grid.h"

#include <vector>

namespace tilestride::test {

/// Every way for cells to lie, for cells of at least 8 x 8.
inline std::vector<Lattice> allLattices() {
    std::vector<Lattice> all{{}, {Orientation::Isometric}};
    for (const Orientation orientation : {Orientation::Staggered, Orientation::Hexagonal}) {
        for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y}) {
            all.push_back({orientation, axis, false, 6});
            all.push_back({orientation, axis, true, 5});
        }
    }
    return all;
}

} // namespace tilestride::test
