#pragma once

#include "core/io/patch/node_matching.h"

#include <string>

/// Edits another program's XML or JSON file. Both throw `ReadError`.
namespace tilestride {

/// `file` with the changes that lead from `before` to `after`, and all else as it is. Those two are
/// one writer's spellings, and `before` says what `file` says, or part of it.
std::string patchText(std::string_view file, std::string_view before, std::string_view after,
                      const PatchRules& rules);

/// `text`, laid out as `sample` is, and with the sample's own values for the root's `marks`.
std::string restyleText(std::string_view text, std::string_view sample,
                        const PatchRules::Names& marks);

} // namespace tilestride
