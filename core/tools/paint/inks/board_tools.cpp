#include "core/tools/paint/inks/board_tools.h"

#include "core/base/text.h"
#include "core/tools/objects/object_tools.h"
#include "core/tools/paint/inks/value_palette.h"
#include "core/tools/paint/paint_tools.h"

namespace tilestride {
namespace {

class PieceSource final : public ValueSource {
public:
    PieceSource(const Workspace& workspace, std::shared_ptr<Observable<Piece>> piece)
        : m_workspace(workspace), m_piece(std::move(piece)) {}

    std::optional<PlacedLayer> layer() const override {
        const Level* level = m_workspace.currentLevel();
        const Layer* current = m_workspace.currentLayer();
        const bool takesOtherPaint =
            current && (current->as<TileLayer>() || currentValueLayer(m_workspace));
        return level && !takesOtherPaint ? placedBoard(*level) : std::nullopt;
    }

    const char* obstacle(const PlacedLayer& placed, bool /*erases*/) const override {
        return placed.style.visible && !placed.style.locked
                   ? nullptr
                   : translatable("The board's layer is locked or hidden.");
    }

    std::uint32_t chosen() const override { return static_cast<std::uint32_t>(**m_piece); }
    bool isSingle() const override { return **m_piece == Piece::Player; }
    void pickUp(std::uint32_t value) override { m_piece->set(topPiece(value)); }

    void paint(Level& level, LayerId /*layer*/, const Region& cells) const override {
        paintPiece(level, cells, **m_piece);
    }

private:
    const Workspace& m_workspace;
    std::shared_ptr<Observable<Piece>> m_piece;
};

} // namespace

void addBoardTools(ToolBox& tools, Workspace& workspace,
                   const std::shared_ptr<Observable<Piece>>& piece) {
    offerValues(tools, workspace, std::make_shared<PieceSource>(workspace, piece),
                {translatable("Paint Board"),
                 translatable(
                     "Paints the piece chosen in the Puzzle panel. Right-click picks a piece up.")},
                translatable("Drag to clear squares."));
}

void takeUpPieceOfTool(ToolBox& tools, Workspace& workspace, Observable<Piece>& piece) {
    constexpr std::array pieces{std::pair(tool::block, Piece::Wall),
                                std::pair(tool::spawn, Piece::Player),
                                std::pair(tool::goal, Piece::Goal)};
    const Level* level = workspace.currentLevel();
    const auto board = level ? placedBoard(*level) : std::nullopt;
    for (const auto& [name, own] : pieces) {
        if (board && *tools.current == name) {
            piece.set(own);
            workspace.layer.set(board->layer->id);
            tools.current.set(tool::brush);
        }
    }
}

} // namespace tilestride
