#include "core/io/tiled/tmx/tmx_cells.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/read_error.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

/// Takes gids in reading order, and holds no more than a row of them outside the grid.
class CellCollector {
public:
    explicit CellCollector(const Rect& area) : m_area(area) {}

    void add(std::uint32_t gid) {
        if (++m_count > wanted()) {
            return;
        }
        m_row.push_back(gid);
        if (std::ssize(m_row) == m_area.width) {
            m_cells.gids.writeRow(m_area.origin() + Point{0, m_rowsDone++}, m_row);
            m_row.clear();
        }
    }

    Cells finish(const XmlElement& data) {
        if (m_count != wanted()) {
            data.fail(fmt::format("the layer has {} cells, but {} x {} needs {}", m_count,
                                  m_area.width, m_area.height, wanted()));
        }
        return std::move(m_cells);
    }

private:
    std::int64_t wanted() const { return std::int64_t{m_area.width} * m_area.height; }

    Rect m_area;
    Cells m_cells;
    std::vector<std::uint32_t> m_row;
    int m_rowsDone = 0;
    std::int64_t m_count = 0;
};

[[noreturn]] void failCell(const XmlElement& data, std::string_view before, std::string_view cell) {
    const XmlFile& file = data.file();
    throw ReadError(
        file.placeOf(data.node().first_child().offset_debug(), std::ranges::count(before, '\n')),
        excerpt(cell) + " among the cells is not a tile number", file.path());
}

void collectCsv(const XmlElement& data, CellCollector& cells) {
    // Large layers are not copied, unless comments have cut the text into pieces.
    const bool inPieces = !data.node().first_child().next_sibling().empty();
    const std::string joined = inPieces ? data.content() : std::string();
    const std::string_view text = inPieces ? std::string_view(joined) : data.node().child_value();

    constexpr std::string_view blanks = " \t\r\n";
    for (auto start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
        const auto end = std::min(text.find(',', start), text.size());
        const std::string_view cell = trimmed(text.substr(start, end - start));
        const auto gid = parseInteger<std::uint32_t>(cell);
        if (!gid) {
            failCell(data, text.substr(0, start), cell);
        }
        cells.add(*gid);
        start = text.find_first_not_of(blanks, end + 1);
    }
}

} // namespace

Cells parseCells(const XmlElement& layer, Size mapSize) {
    constexpr int side = limits::levelSide;
    CellCollector cells({layer.integer("x", -side, side, 0), layer.integer("y", -side, side, 0),
                         layer.integer("width", 0, side, mapSize.width),
                         layer.integer("height", 0, side, mapSize.height)});
    const XmlElement data = layer.child("data");
    if (!data) {
        return {};
    }
    if (data.child("chunk")) {
        data.fail("the chunks of infinite maps are not supported");
    }

    const std::string encoding = data.text("encoding");
    if (encoding == "csv") {
        collectCsv(data, cells);
    } else if (encoding.empty()) {
        for (const XmlElement& tile : data.children("tile")) {
            cells.add(tile.gid("gid"));
        }
    } else {
        data.fail(fmt::format("cells encoded as {} are not supported; in Tiled, set the map's Tile "
                              "Layer Format to CSV",
                              excerpt(encoding)));
    }
    return cells.finish(data);
}

} // namespace tilestride::tiled
