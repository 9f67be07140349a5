#include "core/play/playable_lattice.h"

#include <fmt/core.h>

#include <array>

namespace tilestride {

Result<void> requireOrthogonal(const Level& level) {
    if (level.lattice.isOrthogonal()) {
        return {};
    }
    constexpr std::array names{"orthogonal", "isometric", "staggered", "hexagonal"};
    return failure(
        {.cause = fmt::format("playing needs an orthogonal level, and \"{}\" is {}", level.name,
                              names.at(static_cast<std::size_t>(level.lattice.orientation)))});
}

} // namespace tilestride
