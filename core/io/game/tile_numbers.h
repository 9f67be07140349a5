#pragma once

#include "core/io/json/json_cursor.h"
#include "core/model/project.h"

namespace tilestride {

/// Gives every tile of a project one number: from 1, sheet after sheet, row by row.
class TileNumbers {
public:
    /// Throws a `ReadError` if the numbers do not fit beside the flip bits.
    explicit TileNumbers(const Project& project);
    /// Reads what `describeSheet` added to each tilesheet.
    explicit TileNumbers(const JsonCursor& sheets);

    void describeSheet(SheetId sheet, Json& object) const;
    /// A tile of a sheet that is gone gets a number past all sheets. It may still collide.
    std::uint32_t numberOf(const TileRef& tile) const;
    TileRef tileOf(std::uint32_t number) const;

private:
    struct Block {
        SheetId sheet;
        std::int64_t first = 0;
        std::int64_t columns = 0;
        std::int64_t count = 0;
    };

    std::int64_t firstUnused() const;

    std::vector<Block> m_blocks;
};

} // namespace tilestride
