#pragma once

#include <QString>

/// Filters for file dialogs, from the table of formats.
namespace tilestride::ui {

QString openFilter();
QString projectFilter();
QString exportFilter();

} // namespace tilestride::ui
