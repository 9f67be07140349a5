#pragma once

#include <string>

namespace tilestride {

/// What came of playing an inputs file.
struct Trace {
    /// A heading, and a row for each tick or move.
    std::string csv;
    bool won = false;
};

} // namespace tilestride
