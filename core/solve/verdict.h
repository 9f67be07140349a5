#pragma once

namespace tilestride {

enum class Verdict {
    /// A solution was found, and won when it was replayed.
    Beatable,
    /// It is proved that there is no solution.
    Impossible,
    Unknown
};

} // namespace tilestride
