#pragma once

#include <tl/expected.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace tilestride {

/// What went wrong, in words for the user. Also used for warnings.
struct Error {
    std::filesystem::path file;
    /// Such as "line 12" or "layers[2].name".
    std::string place;
    std::string cause;
    /// The files that stopped a write, which it may replace or delete once the user agrees.
    std::vector<std::filesystem::path> inTheWay;

    /// "file: place: cause", without the parts that are empty.
    std::string message() const;
    friend bool operator==(const Error&, const Error&) = default;
};

using Warnings = std::vector<Error>;

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error) {
    return tl::unexpected(std::move(error));
}

} // namespace tilestride
