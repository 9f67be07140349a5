#pragma once

#include "core/model/value.h"

/// The play settings of a project or a level. Their names match in any letter case.
namespace tilestride {

bool hasSetting(const Properties& settings, std::string_view name);
/// Replaces any setting whose name differs only in letter case.
void setSetting(Properties& settings, std::string_view name, Value value);
void clearSetting(Properties& settings, std::string_view name);

} // namespace tilestride
