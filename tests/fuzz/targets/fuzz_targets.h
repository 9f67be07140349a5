#pragma once

#include "core/base/result.h"

#include <span>
#include <stdexcept>
#include <string_view>

namespace tilestride::fuzz {

/// A fault that no sanitizer sees, such as a file that we wrote and cannot read.
class BrokenPromise : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

struct Target {
    std::string_view name;
    /// Inputs that it accepts, as `packFiles` spells them.
    std::vector<std::string> (*seeds)();
    /// Is given the input's first file, with the others beside it. An error is a clean refusal.
    Result<> (*open)(const std::filesystem::path& file);

    /// Works in a scratch folder of its own.
    Result<> run(std::string_view input) const;
};

std::span<const Target> allTargets();
/// Null if there is none of that name.
const Target* findTarget(std::string_view name);

} // namespace tilestride::fuzz
