#pragma once

#include <QList>
#include <QString>

class QAction;
class QLabel;
class QToolBar;
class QWidget;

/// What panels are built from, so that they all look alike.
namespace tilestride::ui {

/// A row of small buttons. A null action is a line between them.
QToolBar* makePanelBar(const QList<QAction*>& actions);

/// Dim, wrapped, plain text.
QLabel* makeHint(const QString& text);

/// What an empty panel shows: what to do next, and a button for it unless `action` is null.
QWidget* makeEmptyState(const QString& text, QAction* action);

} // namespace tilestride::ui
