#include "core/io/tiled/sheets/object_alignment.h"

#include "core/io/tiled/sheets/notes.h"

namespace tilestride::tiled {
namespace {

constexpr std::string_view alignmentNote = "tiled.note.objectAlignment";

} // namespace

Vec2 objectAlignmentOf(const Tilesheet& sheet, Orientation orientation) {
    return statedAlignment(sheet).value_or(
        Vec2{orientation == Orientation::Isometric ? 0.5 : 0, 1});
}

std::optional<Vec2> statedAlignment(const Tilesheet& sheet) {
    const std::vector<double> numbers = notedNumbers(sheet.foreign, alignmentNote);
    return numbers.size() == 2 ? std::optional(Vec2{numbers[0], numbers[1]}) : std::nullopt;
}

void stateAlignment(Tilesheet& sheet, Vec2 alignment) {
    noteNumbers(sheet.foreign, alignmentNote, {alignment.x, alignment.y});
}

} // namespace tilestride::tiled
