#include "core/io/tiled/tmx/tmx_cells.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/cells/cell_reading.h"
#include "core/io/tiled/read_spellings.h"

#include <fmt/core.h>

namespace tilestride::tiled::tmx {
namespace {

CellEncoding parseEncoding(const XmlElement& data) {
    const std::string name = data.text("encoding");
    if (name.empty()) {
        return CellEncoding::Elements;
    }
    if (name == "csv") {
        return CellEncoding::Csv;
    }
    if (name != "base64") {
        data.failAttribute("encoding", "csv or base64");
    }
    const Result<CellEncoding> encoding = base64Encoding(data.text("compression"));
    if (!encoding) {
        data.fail(encoding.error().cause);
    }
    return *encoding;
}

Result<> readTileElements(const XmlElement& holder, CellGrid& grid, const Rect& area) {
    CellCollector cells(grid, area);
    for (const pugi::xml_node tile : holder.node().children("tile")) {
        cells.add(XmlElement(holder.file(), tile).gid("gid"));
    }
    return cells.finish();
}

Result<> readCellText(const XmlElement& holder, CellEncoding encoding, CellGrid& grid,
                      const Rect& area) {
    // Large layers are not copied, unless comments have cut the text into pieces.
    const pugi::xml_node first = holder.node().first_child();
    const bool inPieces = !first.next_sibling().empty();
    const std::string joined = inPieces ? holder.content() : std::string();
    const std::string_view text = inPieces ? std::string_view(joined) : first.value();
    if (encoding != CellEncoding::Csv) {
        return readBase64Cells(text, encoding, grid, area);
    }
    std::size_t fault = std::string_view::npos;
    Result<> result = readCsvCells(text, grid, area, &fault);
    if (fault != std::string_view::npos) {
        const auto linesBelow = std::ranges::count(text.substr(0, fault), '\n');
        throw ReadError(holder.file().placeOf(first.offset_debug(), linesBelow),
                        result.error().cause, holder.file().path());
    }
    return result;
}

void readArea(const XmlElement& holder, CellEncoding encoding, CellGrid& grid, const Rect& area) {
    const Result<> result = encoding != CellEncoding::Elements
                                ? readCellText(holder, encoding, grid, area)
                                : readTileElements(holder, grid, area);
    if (!result) {
        holder.fail(result.error().cause);
    }
}

/// A layer of an infinite map that has no chunks.
bool isBlankAndUnbounded(const XmlElement& data) {
    const XmlElement map(data.file(), data.node().root().child("map"));
    return map.flag("infinite") && !data.child("tile") && trimmed(data.content()).empty();
}

} // namespace

Cells parseCells(const XmlElement& layer, Size mapSize) {
    const XmlElement data = layer.child("data");
    const CellEncoding stated = data ? parseEncoding(data) : CellEncoding::Csv;
    Cells cells{.encoding = stated};
    if (data.child("chunk")) {
        for (const XmlElement& chunk : data.children("chunk")) {
            readArea(chunk, stated, cells.gids, cells.chunks.emplace_back(readChunkArea(chunk)));
        }
    } else if (data && !isBlankAndUnbounded(data)) {
        constexpr int side = limits::levelSide;
        readArea(data, stated, cells.gids,
                 {layer.integer("x", -side, side, 0), layer.integer("y", -side, side, 0),
                  layer.integer("width", 0, side, mapSize.width),
                  layer.integer("height", 0, side, mapSize.height)});
    }
    return cells;
}

} // namespace tilestride::tiled::tmx
