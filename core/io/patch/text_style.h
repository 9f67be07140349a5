#pragma once

#include "core/io/patch/text_tree.h"

#include <cstdint>
#include <string>
#include <unordered_map>

namespace tilestride {

/// Where a node lies in a file: the names that lead to it, and the indentation of its line.
struct TextPlace {
    std::uint64_t path = 0;
    std::string_view indent;

    /// Of a child that comes after `lead`.
    TextPlace of(const TextNode& child, std::string_view lead) const;
};

/// How one file is laid out, so that what is added looks like what is there. It points into it.
class TextStyle {
public:
    /// What stands before the first child, before each other one, and after the last.
    struct Layout {
        std::string lead;
        std::string separator;
        std::string tail;
    };

    explicit TextStyle(const TextNode& sample);

    bool sortsMembers() const { return m_sortsMembers; }
    Layout layoutOf(const TextNode& node, const TextPlace& place) const;
    /// With its name.
    std::string print(const TextNode& node, const TextPlace& place) const;
    /// A JSON value, without its name.
    std::string printValue(const TextNode& node, const TextPlace& place) const;
    std::string withLineEnds(std::string_view text) const;

private:
    void collect(const TextNode& node, const TextPlace& place);
    const TextNode* exampleFor(const TextNode& node, const TextPlace& place) const;
    std::string printChildren(const TextNode& node, const TextPlace& place) const;
    std::string printNumbers(const TextNode& node, const TextPlace& place) const;
    std::string printElement(const TextNode& node, const TextPlace& place) const;

    std::unordered_map<std::uint64_t, const TextNode*> m_examples;
    std::string m_lineEnd = "\n";
    std::string m_indentStep = " ";
    std::string m_colon = ": ";
    bool m_isOneLine = false;
    bool m_sortsMembers = false;
};

/// Whether it is an element that holds cells, around which blanks mean nothing.
bool holdsCells(const TextNode& node);

} // namespace tilestride
