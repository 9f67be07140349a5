#include "ui/level/puzzle/piece_bar.h"

#include "core/scene/puzzle/built_in_look.h"
#include "core/tools/paint/paint_tools.h"
#include "ui/canvas/render/scene_painter.h"
#include "ui/kit/context/listen.h"
#include "ui/level/puzzle/puzzle_panel.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace tilestride::ui {
namespace {

constexpr int pieceIconSide = 32;

QIcon pieceIcon(EditorContext& context, BoardPart part) {
    const Project& project = context.workspace.project();
    const RectF cell{0, 0, 2 * pieceIconSide, 2 * pieceIconSide};
    DrawList list{.project = &project};
    for (const BoardPart each : {BoardPart::Floor, part}) {
        if (const Picture picture = skinLook(project, each, {}).picture) {
            list.items.push_back({.content = PictureItem{picture, {}, cell}});
        } else {
            drawBuiltInPart(list, each, cell);
        }
    }
    QPixmap pixmap(2 * pieceIconSide, 2 * pieceIconSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintScene(painter, list, context.images, {.area = cell});
    painter.end();
    return {pixmap};
}

void takeUpBoardBrush(EditorContext& context) {
    const Level* level = context.workspace.currentLevel();
    if (const auto board = level ? placedBoard(*level) : std::nullopt) {
        context.workspace.layer.set(board->layer->id);
    }
    if (!isStampToolCurrent(context.tools)) {
        context.tools.current.set(tool::brush);
    }
}

} // namespace

QWidget* makePieceBar(EditorContext& context, const std::shared_ptr<Observable<Piece>>& piece) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](Piece own, BoardPart part, const QString& text) {
        auto* button = new QToolButton;
        button->setObjectName(QString("puzzle.piece.") + skinKey(part));
        button->setText(text);
        button->setToolTip(PuzzlePanel::tr("Paint with this piece"));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({pieceIconSide, pieceIconSide});
        button->setIcon(pieceIcon(context, part));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setAutoRaise(true);
        button->setAutoExclusive(true);
        button->setCheckable(true);
        button->setChecked(**piece == own);
        row->addWidget(button, 1);
        QObject::connect(button, &QToolButton::clicked, bar, [&context, piece, own] {
            piece->set(own);
            takeUpBoardBrush(context);
        });
        listen(piece->changed, button,
               [button, chosen = piece.get(), own] { button->setChecked(**chosen == own); });
        listen(context.workspace.document.changed, button,
               [&context, button, part](const ChangeSet& changes) {
                   if (changes.replaced || changes.info || !changes.sheets.empty() ||
                       !changes.clips.empty()) {
                       button->setIcon(pieceIcon(context, part));
                   }
               });
    };
    add(Piece::Wall, BoardPart::Wall, PuzzlePanel::tr("Wall"));
    add(Piece::Floor, BoardPart::Floor, PuzzlePanel::tr("Floor"));
    add(Piece::Goal, BoardPart::Goal, PuzzlePanel::tr("Goal"));
    add(Piece::Box, BoardPart::Box, PuzzlePanel::tr("Box"));
    add(Piece::Player, BoardPart::Player, PuzzlePanel::tr("Player"));
    return bar;
}

} // namespace tilestride::ui
