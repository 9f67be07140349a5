#pragma once

#include "core/model/level.h"

namespace tilestride {

/// Rules that decorate the values of the layer `source` as `cells` are decorated: a group for each
/// shown tile layer that has tiles there, the topmost first. Where like cells have different tiles,
/// those become variants.
std::vector<RuleGroup> learnRules(const Level& level, LayerId source, const Region& cells);

} // namespace tilestride
