#include "core/io/patch/node_matching.h"

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <unordered_map>

namespace tilestride {
namespace {

struct NodeKey {
    std::string text;
    bool isIdentity = false;
};

void appendPlainly(std::string& key, std::string_view value) {
    key += '\n';
    std::ranges::copy_if(value, std::back_inserter(key), [](char c) {
        return c != '\\' && blankCharacters.find(c) == std::string_view::npos;
    });
}

NodeKey keyOfNode(const TextNode& node, const PatchRules& rules) {
    NodeKey key{std::string(node.name)};
    if (!node.name.empty() && node.kind != TextNode::Kind::Element) {
        return key;
    }
    const auto has = [&](std::string_view name) { return node.field(name) != nullptr; };
    for (const PatchRules::Names& names : rules.identities) {
        if (std::ranges::all_of(names, has)) {
            key.text += ' ';
            key.text += names.front();
            for (const std::string_view name : names) {
                appendPlainly(key.text, node.fieldText(name));
            }
            key.isIdentity = true;
            return key;
        }
    }
    if (const auto label = std::ranges::find_if(rules.labels, has); label != rules.labels.end()) {
        appendPlainly(key.text, node.fieldText(*label));
    }
    return key;
}

Matches match(std::span<const TextNode> nodes, std::span<const TextNode> others,
              const PatchRules& rules, bool trustsIdentities) {
    using Indices = std::deque<std::size_t>;
    std::unordered_map<std::string, Indices> waiting;
    for (std::size_t index = 0; index < others.size(); ++index) {
        waiting[keyOfNode(others[index], rules).text].push_back(index);
    }
    Matches matches(nodes.size());
    std::vector<bool> isTaken(others.size());
    std::map<std::string_view, std::pair<Indices, Indices>> leftOver;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const NodeKey key = keyOfNode(nodes[index], rules);
        if (const auto found = waiting.find(key.text);
            found != waiting.end() && !found->second.empty()) {
            matches[index] = found->second.front();
            isTaken[found->second.front()] = true;
            found->second.pop_front();
        } else if (!trustsIdentities || !key.isIdentity) {
            leftOver[nodes[index].name].first.push_back(index);
        }
    }
    for (std::size_t index = 0; index < others.size(); ++index) {
        const TextNode& other = others[index];
        if (!isTaken[index] && (!trustsIdentities || !keyOfNode(other, rules).isIdentity)) {
            const bool isOld = !other.name.empty() && other.name == rules.renamed.second;
            leftOver[isOld && !trustsIdentities ? rules.renamed.first : other.name]
                .second.push_back(index);
        }
    }
    for (const auto& [name, sides] : leftOver) {
        const auto& [own, theirs] = sides;
        for (std::size_t at = 0; own.size() == theirs.size() && at < own.size(); ++at) {
            matches[own[at]] = theirs[at];
        }
    }
    return matches;
}

} // namespace

Matches matchVersions(std::span<const TextNode> nodes, std::span<const TextNode> others,
                      const PatchRules& rules) {
    return match(nodes, others, rules, true);
}

Matches matchSpellings(std::span<const TextNode> nodes, std::span<const TextNode> others,
                       const PatchRules& rules) {
    return match(nodes, others, rules, false);
}

} // namespace tilestride
