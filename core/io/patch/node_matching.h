#pragma once

#include "core/io/patch/text_tree.h"

#include <optional>
#include <span>

namespace tilestride {

/// What a format says about the parts of its files.
struct PatchRules {
    using Names = std::vector<std::string_view>;

    /// The first set of fields that a part has all of tells it from its siblings.
    std::vector<Names> identities;
    /// Otherwise the first of these does, but it may be changed.
    Names labels;
    /// A part whose file has other values for these than expected is replaced whole.
    Names encodings;
    /// Fields that are added wherever the file lacks them, even if they have not changed.
    Names wanted;
    /// Fields that a part which has changed takes from the writer, whatever the file had.
    Names derived;
    /// A part that has one of these is replaced whole if it changes.
    Names indivisible;
    /// A field, and the name that older files have for it.
    std::pair<std::string_view, std::string_view> renamed;
};

/// For each of some nodes, the index of its counterpart among others.
using Matches = std::vector<std::optional<std::size_t>>;

/// Between two versions of a list. Parts with different identities are different parts.
Matches matchVersions(std::span<const TextNode> nodes, std::span<const TextNode> others,
                      const PatchRules& rules);
/// Between two spellings of one list, where those that are left over pair up in their order.
Matches matchSpellings(std::span<const TextNode> nodes, std::span<const TextNode> others,
                       const PatchRules& rules);

} // namespace tilestride
