#pragma once

#include <QString>

namespace tilestride {
struct Format;
}

/// Filters for file dialogs, from the table of formats.
namespace tilestride::ui {

QString openFilter();
QString projectFilter();
QString filterFor(const Format& format);

} // namespace tilestride::ui
