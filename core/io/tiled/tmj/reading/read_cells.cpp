#include "core/io/tiled/tmj/reading/read_cells.h"

#include "core/io/numbers/grid_words.h"
#include "core/io/tiled/cells/cell_reading.h"
#include "core/io/tiled/read_spellings.h"

#include <fmt/core.h>

#include <utility>

namespace tilestride::tiled::tmj {
namespace {

CellEncoding readEncoding(JsonFields& layer) {
    const std::string name = layer.text("encoding");
    const Result<CellEncoding> packed = base64Encoding(layer.text("compression"));
    if (name.empty() || name == "csv") {
        return CellEncoding::Csv;
    }
    if (name != "base64") {
        layer.member("encoding").fail("expected csv or base64");
    }
    if (!packed) {
        layer.member("compression").fail(packed.error().cause);
    }
    return *packed;
}

void readArea(const JsonCursor& data, CellEncoding encoding, CellGrid& grid, const Rect& area) {
    if (encoding != CellEncoding::Csv && !data.isArray()) {
        if (const Result<> read = readBase64Cells(data.text(), encoding, grid, area); !read) {
            data.fail(read.error().cause);
        }
        return;
    }
    const CellSource gids = data.words();
    if (const auto wanted = std::int64_t{area.width} * area.height;
        std::cmp_not_equal(gids.count, wanted)) {
        data.fail(fmt::format("there are {} cells, but {} x {} needs {}", gids.count, area.width,
                              area.height, wanted));
    }
    fillArea(grid, area, gids);
}

} // namespace

Cells readCells(JsonFields& layer, const Map& map) {
    constexpr int side = limits::levelSide;
    Cells cells{.encoding = readEncoding(layer)};
    if (const auto data = layer.find("data")) {
        readArea(*data, cells.encoding, cells.gids,
                 {layer.integer("x", -side, side, 0), layer.integer("y", -side, side, 0),
                  layer.integer("width", 0, side, map.size.width),
                  layer.integer("height", 0, side, map.size.height)});
    } else if (!map.infinite && !layer.find("chunks")) {
        layer.fail("\"data\" is missing");
    }
    layer.forEach("chunks", [&](JsonFields& chunk) {
        readArea(chunk.member("data"), cells.encoding, cells.gids,
                 cells.chunks.emplace_back(readChunkArea(chunk)));
    });
    layer.skip({"startx", "starty"});
    return cells;
}

} // namespace tilestride::tiled::tmj
