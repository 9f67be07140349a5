#pragma once

#include "ui/timeline/commands/timeline_actions.h"

#include <QList>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace tilestride::ui {

/// The actions of these ids, with null for "".
QList<QAction*> actionsNamed(const ActionTable& table, const QStringList& ids);
/// A null action is a line.
QMenu* makeMenuOf(const QList<QAction*>& actions, QWidget* parent);

/// The clip, how it plays, and the transport.
QToolBar* makeClipBar(const TimelineParts& parts);

} // namespace tilestride::ui
