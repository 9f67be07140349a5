#pragma once

#include "ui/level/outline/outline_view.h"

class QLineEdit;

/// What the panels with an outline share.
namespace tilestride::ui {

/// A field for a query, which `view` follows.
QLineEdit* makeQueryField(const QString& name, const QString& placeholder, OutlineView& view);
/// `bar` may be null.
QWidget* makeOutlinePanel(QLineEdit* field, QWidget* bar, OutlineView* view);
/// Takes up the tool that shows the selected objects, and scrolls the level to them.
void revealSelectedObjects(EditorContext& context);

} // namespace tilestride::ui
