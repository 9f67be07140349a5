#pragma once

#include "core/base/limits.h"
#include "core/base/result.h"

#include <algorithm>

namespace tilestride {

/// A feature that a file uses a thousand times is reported at its first use only.
inline void warnOnce(Warnings& warnings, Error warning) {
    if (warnings.size() >= limits::warnings) {
        warning = {.cause = "there are more warnings than can be listed"};
    }
    const auto same = [&](const Error& known) {
        return known.cause == warning.cause && known.file == warning.file;
    };
    if (std::ranges::none_of(warnings, same)) {
        warnings.push_back(std::move(warning));
    }
}

} // namespace tilestride
