#pragma once

#include "core/edit/inspect/row.h"
#include "core/edit/rules/rule_ops.h"

namespace tilestride {

/// The settings of a rule or a group. `level` is where an optional group is switched on.
std::vector<Row> ruleRows(const Project& project, LevelId level, const RuleRef& ref);
/// Those that all of a layer's rules share.
std::vector<Row> ruleLayerRows(const Project& project, LayerId definition);

/// Such as "2 stone", or "empty" for 0.
std::string valueLabel(const ValueLayer& layer, std::uint32_t value);
/// The meanings of the values that a layer's rules read.
ValueLayer sourceValuesOf(const Project& project, LayerId definition);

} // namespace tilestride
