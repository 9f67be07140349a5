#pragma once

#include "core/edit/ops/replace_ops.h"
#include "ui/kit/context/editor_context.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QToolButton;
class QTreeWidget;

namespace tilestride::ui {

/// Counts a tile's uses in every level, goes to them and replaces them. It is not modal: tiles are
/// chosen in the atlas or the level, as ever, and go to whichever of its two pictures is pressed.
class ReplaceTileDialog : public QDialog {
    Q_OBJECT

public:
    ReplaceTileDialog(EditorContext& context, QWidget* parent);

    /// Shows the dialog, with the stamp's tile as the one to find.
    void findCurrentTile();

private:
    struct Choice {
        QToolButton* button = nullptr;
        TileRef tile;
    };

    void layOut();
    void takeCurrentTile();
    void refresh();
    void showChoice(const Choice& choice, const QString& title);
    void goToUses();
    void replaceAll();

    EditorContext& m_context;
    Choice m_wanted;
    Choice m_replacement;
    TileUses m_uses;
    QTreeWidget* m_levels;
    QLabel* m_total;
    QPushButton* m_select;
    QPushButton* m_replace;
};

} // namespace tilestride::ui
