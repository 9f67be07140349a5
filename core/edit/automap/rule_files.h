#pragma once

#include "core/edit/automap/rule_map.h"

namespace tilestride {

struct RuleFiles {
    /// In the order in which they run.
    std::vector<RuleMap> maps;
    /// All that was read.
    std::vector<std::filesystem::path> files;
};

/// Reads a list of rule maps, further lists and `[name*]` filters, or one rule map.
Result<RuleFiles> readRuleFiles(const std::filesystem::path& file);

/// `pattern` may have `*` and `?`. Letter case makes no difference.
bool fitsFilter(std::string_view pattern, std::string_view name);

} // namespace tilestride
