#pragma once

#include "core/edit/ops/stamp_ops.h"

namespace tilestride {

/// Turns or flips a stamp as it is seen on a lattice. A hexagonal one turns by 60 degrees.
Stamp turnedStamp(const Stamp& stamp, StampTurn turn, const Lattice& lattice);

} // namespace tilestride
