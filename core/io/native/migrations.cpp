#include "core/io/native/migrations.h"

#include "core/io/json/json_cursor.h"

#include <array>

namespace tilestride {

std::span<const Migration> projectMigrations() {
    // A new step raises the format that is written. Give that format a fixture of its own, and
    // leave the older fixtures as they are.
    static constexpr std::array<Migration, 0> steps{};
    return steps;
}

int newestFormat(std::span<const Migration> steps) {
    return static_cast<int>(steps.size()) + 1;
}

void migrate(Json& file, ProjectFileKind kind, std::span<const Migration> steps) {
    const JsonCursor root(file);
    const int newest = newestFormat(steps);
    checkFormatVersion(root, "format", newest);
    const auto format = static_cast<std::size_t>(root.member("format").integer(1, newest));
    for (const Migration step : steps.subspan(format - 1)) {
        step(file, kind);
    }
    file.at("format") = Json::integer(newest);
}

} // namespace tilestride
