#include "core/tools/puzzle/board_tools.h"

#include "core/base/text.h"
#include "core/tools/paint/cell_shapes.h"
#include "core/tools/paint/paint_tools.h"

namespace tilestride {
namespace {

enum class BoardGesture { Brush, Eraser, Shape, Fill };

/// The cells that a gesture covers once the pointer has come to a cell.
using Coverage = std::function<Region(Point cell, Modifiers modifiers)>;

/// Shows the board as it will be, all the way through the gesture.
class PieceDrag final : public Drag {
public:
    PieceDrag(Workspace& workspace, const char* label, const Grid& grid, Piece piece,
              Coverage coverage)
        : m_workspace(workspace),
          m_transaction(workspace.document.begin(label)),
          m_grid(grid),
          m_piece(piece),
          m_coverage(std::move(coverage)) {}

    void update(const PointerEvent& event) override {
        Region cells = m_coverage(m_grid.cellAt(event.position), event.modifiers);
        if (cells == m_cells) {
            return;
        }
        m_cells = std::move(cells);
        m_transaction.replace([this](Project& draft) {
            paintPiece(*draft.levels.edit(*m_workspace.level), m_cells, m_piece);
        });
    }

    void end() override { m_transaction.commit(); }

private:
    Workspace& m_workspace;
    Transaction m_transaction;
    Grid m_grid;
    Piece m_piece;
    Coverage m_coverage;
    Region m_cells;
};

/// An ordinary paint tool, which paints pieces instead while a board is being edited.
class BoardAwareTool final : public Tool {
public:
    BoardAwareTool(Workspace& workspace, std::unique_ptr<Tool> plain, BoardGesture gesture,
                   std::shared_ptr<const PaintOptions> options,
                   std::shared_ptr<Observable<Piece>> piece)
        : m_workspace(workspace),
          m_plain(std::move(plain)),
          m_gesture(gesture),
          m_options(std::move(options)),
          m_piece(std::move(piece)) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override {
        const auto board = editedBoard();
        if (!board) {
            return m_plain->press(event);
        }
        const Point cell = board->grid.cellAt(event.position);
        const CellGrid& flags = board->layer->as<ValueLayer>()->values;
        if (event.button == PointerButton::Right || event.modifiers.alt) {
            m_piece->set(topPiece(flags.at(cell)));
            return nullptr;
        }
        if (!takesPaint(*board)) {
            return nullptr;
        }
        const char* label = erases() ? translatable("Erase") : translatable("Paint Board");
        auto drag = std::make_unique<PieceDrag>(m_workspace, label, board->grid, piece(),
                                                coverage(flags, cell, event.modifiers));
        drag->update(event);
        return drag;
    }

    Overlay overlay(const std::optional<PointerEvent>& pointer) const override {
        const auto board = editedBoard();
        if (!board || !pointer) {
            return m_plain->overlay(pointer);
        }
        if (!takesPaint(*board)) {
            return {.cursor = CursorShape::Forbidden};
        }
        const Point cell = board->grid.cellAt(pointer->position);
        const Region cells = m_gesture == BoardGesture::Fill && piece() != Piece::Player
                                 ? flood(board->layer->as<ValueLayer>()->values, cell)
                                 : Region::fromCells({cell}).intersected(wholeBoard());
        const OverlayRole role = erases() ? OverlayRole::Erase : OverlayRole::Hover;
        return {{RegionOverlay{board->grid, cells, role}}};
    }

    const char* hint() const override {
        const auto board = editedBoard();
        if (!board) {
            return m_plain->hint();
        }
        if (!takesPaint(*board)) {
            return translatable("The board's layer is locked or hidden.");
        }
        return erases() ? translatable("Drag to clear squares.")
                        : translatable("Paints the piece chosen in the Puzzle panel. "
                                       "Right-click picks a piece up.");
    }

    bool key(ToolKey key, Modifiers modifiers) override { return m_plain->key(key, modifiers); }

    void reset() override {
        m_strokeEnd.reset();
        m_plain->reset();
    }

private:
    static bool takesPaint(const PlacedLayer& board) {
        return board.style.visible && !board.style.locked;
    }
    bool erases() const { return m_gesture == BoardGesture::Eraser; }
    Piece piece() const { return erases() ? Piece::Floor : **m_piece; }
    Region wholeBoard() const { return Region(Rect::at({}, m_workspace.currentLevel()->size)); }
    Region flood(const CellGrid& flags, Point cell) const {
        return floodRegion(flags, cell, wholeBoard());
    }

    std::optional<PlacedLayer> editedBoard() const {
        const Level* level = m_workspace.currentLevel();
        const Layer* layer = m_workspace.currentLayer();
        return level && !(layer && layer->as<TileLayer>()) ? placedBoard(*level) : std::nullopt;
    }

    Coverage coverage(const CellGrid& flags, Point start, Modifiers pressed) {
        if (piece() == Piece::Player) {
            return [](Point cell, Modifiers) { return Region::fromCells({cell}); };
        }
        if (m_gesture == BoardGesture::Fill) {
            return [area = flood(flags, start)](Point, Modifiers) { return area; };
        }
        if (m_gesture == BoardGesture::Shape) {
            return [options = m_options, start](Point cell, Modifiers held) {
                return chosenShape(*options, start,
                                   held.shift ? constrainedEnd(*options, start, cell) : cell);
            };
        }
        if (!pressed.shift) {
            m_strokeEnd.reset();
        }
        return [this, stroke = Region()](Point cell, Modifiers) mutable {
            stroke =
                stroke.united(Region::fromCells(cellsOnLine(m_strokeEnd.value_or(cell), cell)));
            m_strokeEnd = cell;
            return stroke;
        };
    }

    Workspace& m_workspace;
    std::unique_ptr<Tool> m_plain;
    BoardGesture m_gesture;
    std::shared_ptr<const PaintOptions> m_options;
    std::shared_ptr<Observable<Piece>> m_piece;
    std::optional<Point> m_strokeEnd;
};

} // namespace

void addBoardTools(ToolBox& tools, Workspace& workspace,
                   const std::shared_ptr<const PaintOptions>& options,
                   const std::shared_ptr<Observable<Piece>>& piece) {
    const auto wrap = [&](const char* name, BoardGesture gesture) {
        tools.add(name, std::make_unique<BoardAwareTool>(workspace, tools.take(name), gesture,
                                                         options, piece));
    };
    wrap(tool::brush, BoardGesture::Brush);
    wrap(tool::eraser, BoardGesture::Eraser);
    wrap(tool::shapes, BoardGesture::Shape);
    wrap(tool::fill, BoardGesture::Fill);
}

} // namespace tilestride
