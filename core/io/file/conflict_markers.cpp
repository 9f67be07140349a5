#include "core/io/file/conflict_markers.h"

#include <algorithm>

namespace tilestride {

std::optional<Error> findMergeConflict(std::string_view text) {
    constexpr std::string_view opening = "\n<<<<<<<";
    std::ptrdiff_t line = 1;
    if (!text.starts_with(opening.substr(1))) {
        const std::size_t at = text.find(opening);
        if (at == std::string_view::npos) {
            return std::nullopt;
        }
        line += std::ranges::count(text.substr(0, at + 1), '\n');
    }
    return Error{{}, "line " + std::to_string(line), conflictMarkerCause};
}

} // namespace tilestride
