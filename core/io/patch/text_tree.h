#pragma once

#include <string_view>
#include <vector>

/// Parsers drop the spelling of a file, so this finds where its parts lie. It checks no more than
/// it must, since the file has been through a parser.
namespace tilestride {

/// A part of an XML or JSON text, with the blanks around it. It points into that text.
struct TextNode {
    enum class Kind { Scalar, Numbers, Record, List, Element };

    Kind kind = Kind::Scalar;
    /// A member's key, a tag or an attribute's name, as it is spelled. Empty for an item of a list.
    std::string_view name;
    /// What stands between the sibling before it and `text`: blanks, a comma, comments.
    std::string_view lead;
    /// All of it, with its name.
    std::string_view text;
    /// A JSON value, an attribute's value with its quotes, or what an element holds.
    std::string_view value;
    /// What stands after the last child.
    std::string_view tail;
    std::vector<TextNode> attributes;
    /// None for `Numbers`, a list of nothing else.
    std::vector<TextNode> children;

    /// An element's attribute or a record's member. Null if there is none.
    const TextNode* field(std::string_view wanted) const;
    /// The value of such a field without its quotes; empty if there is none.
    std::string_view fieldText(std::string_view wanted) const;
    /// Whether it is an element with text in place of children.
    bool holdsText() const;
    /// `text` up to its value.
    std::string_view head() const;
};

/// The root of a UTF-8 text. Its `lead` is all that comes before it. Throws `ReadError`.
TextNode scanText(std::string_view text);
/// What comes after the root.
std::string_view textAfter(const TextNode& root, std::string_view text);

inline constexpr std::string_view blankCharacters = " \t\r\n";
std::string_view leadingBlanks(std::string_view text);
std::string_view trailingBlanks(std::string_view text);
/// Those of a list of numbers, in either syntax.
std::vector<std::string_view> numbersIn(std::string_view text);

} // namespace tilestride
