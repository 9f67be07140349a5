#pragma once

#include "ui/kit/context/editor_context.h"

#include <QStringList>

namespace tilestride::ui {

/// The latest first.
QStringList recentFiles(const QSettings& settings);

/// Notes each file that is opened or saved, and offers them in the File menu.
void installRecentFiles(EditorContext& context);

} // namespace tilestride::ui
