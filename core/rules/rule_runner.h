#pragma once

#include "core/rules/rule_site.h"

namespace tilestride {

/// `placed`, with the piles of `cells` made anew. Cells outside the site's area are emptied.
PlacedTiles runRules(const RuleSite& site, const Region& cells, PlacedTiles placed);

} // namespace tilestride
