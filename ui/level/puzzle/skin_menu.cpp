#include "ui/level/puzzle/skin_menu.h"

#include "core/edit/workspace.h"
#include "core/scene/puzzle/skin.h"
#include "ui/kit/context/conversions.h"
#include "ui/level/puzzle/puzzle_panel.h"

#include <QMenu>

namespace tilestride::ui {
namespace {

void listSkinChoices(QMenu* menu, Workspace& workspace, const char* key) {
    const Value* present = workspace.project().skin.find(key);
    const auto offer = [&](const QString& text, const std::optional<Value>& value) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(present ? value == *present : !value);
        QObject::connect(action, &QAction::triggered, menu, [&workspace, key, value] {
            workspace.document.edit(translatable("Change Skin"), [&](Project& project) {
                if (value) {
                    project.skin.set(key, *value);
                } else {
                    project.skin.remove(key);
                }
            });
        });
        return action;
    };
    menu->clear();
    offer(PuzzlePanel::tr("Built-in Look"), std::nullopt);
    const std::vector<Span>& selected = workspace.selectedTiles->spans();
    const TileKey tile = selected.empty() ? TileKey{} : TileKey{selected[0].left, selected[0].y};
    offer(PuzzlePanel::tr("Tile Selected in the Atlas"), Value{TileRef{*workspace.sheet, tile}})
        ->setEnabled(!selected.empty());
    menu->addSeparator();
    for (const Clip& clip : workspace.project().clips) {
        offer(PuzzlePanel::tr("Clip: %1").arg(withoutMnemonics(toQt(clip.name))), Value{clip.id});
    }
}

} // namespace

QMenu* makeSkinMenu(Workspace& workspace, QWidget* parent) {
    auto* menu = new QMenu(parent);
    const auto add = [&](BoardPart part, const QString& title) {
        QMenu* choices = menu->addMenu(title);
        choices->setObjectName(QString("puzzle.skin.") + skinKey(part));
        QObject::connect(choices, &QMenu::aboutToShow, menu, [choices, &workspace, part] {
            listSkinChoices(choices, workspace, skinKey(part));
        });
    };
    add(BoardPart::Exterior, PuzzlePanel::tr("Exterior"));
    add(BoardPart::Wall, PuzzlePanel::tr("Wall"));
    add(BoardPart::Floor, PuzzlePanel::tr("Floor"));
    add(BoardPart::Goal, PuzzlePanel::tr("Goal"));
    add(BoardPart::Box, PuzzlePanel::tr("Box"));
    add(BoardPart::BoxOnGoal, PuzzlePanel::tr("Box on a Goal"));
    add(BoardPart::Player, PuzzlePanel::tr("Player"));
    return menu;
}

} // namespace tilestride::ui
