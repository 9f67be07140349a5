#pragma once

#include "core/rules/rule_site.h"

namespace tilestride {

/// The site's content with `placed` in place of its own, and planes to match. With `changed`, the
/// two differ only in those cells, and the site's planes are up to date.
RuleLayer withPlanes(const RuleSite& site, PlacedTiles placed,
                     const std::optional<Region>& changed = {});

} // namespace tilestride
