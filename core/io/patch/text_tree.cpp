#include "core/io/patch/text_tree.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/read_error.h"

#include <fmt/core.h>

#include <algorithm>

namespace tilestride {
namespace {

using NodeKind = TextNode::Kind;

class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    TextNode root() {
        m_at = std::min(m_text.find_first_of("<{["), m_text.size());
        const bool isXml = peek() == '<';
        if (isXml) {
            skipToTag();
        }
        const std::size_t start = m_at;
        TextNode node = isXml ? element(0) : jsonValue(0);
        node.lead = m_text.substr(0, start);
        return node;
    }

private:
    [[noreturn]] void fail() const {
        const auto line = std::ranges::count(m_text.substr(0, m_at), '\n') + 1;
        throw ReadError(fmt::format("line {}", line), "the file is damaged");
    }

    char peek() const {
        if (m_at >= m_text.size()) {
            fail();
        }
        return m_text[m_at];
    }

    std::string_view since(std::size_t start) const { return m_text.substr(start, m_at - start); }
    bool isAt(std::string_view mark) const { return m_text.substr(m_at).starts_with(mark); }
    void skipAll(std::string_view set) {
        m_at = std::min(m_text.find_first_not_of(set, m_at), m_text.size());
    }
    void skipUntil(std::string_view set) {
        m_at = std::min(m_text.find_first_of(set, m_at), m_text.size());
    }
    void skipPast(std::string_view mark) {
        const std::size_t found = m_text.find(mark, m_at);
        if (found == std::string_view::npos) {
            fail();
        }
        m_at = found + mark.size();
    }
    void checkDepth(int depth) const {
        // A level of properties or of groups takes several here.
        if (depth > 8 * limits::nesting) {
            fail();
        }
    }

    void skipString() {
        for (++m_at; peek() != '"';) {
            m_at += peek() == '\\' ? 2 : 1;
        }
        ++m_at;
    }

    bool skipNumbers() {
        const std::size_t end = m_text.find_first_not_of("0123456789,-+.eE \t\r\n", m_at + 1);
        if (end == std::string_view::npos || m_text[end] != ']' ||
            trimmed(m_text.substr(m_at + 1, end - m_at - 1)).empty()) {
            return false;
        }
        m_at = end + 1;
        return true;
    }

    TextNode jsonValue(int depth) {
        checkDepth(depth);
        const std::size_t start = m_at;
        TextNode node;
        if (peek() == '"') {
            skipString();
        } else if (peek() == '[' && skipNumbers()) {
            node.kind = NodeKind::Numbers;
        } else if (peek() == '[' || peek() == '{') {
            node.kind = peek() == '[' ? NodeKind::List : NodeKind::Record;
            jsonChildren(node, depth);
        } else {
            ++m_at;
            skipUntil(",]} \t\r\n");
        }
        node.text = node.value = since(start);
        return node;
    }

    void jsonChildren(TextNode& parent, int depth) {
        for (++m_at;;) {
            const std::size_t gap = m_at;
            skipAll(", \t\r\n");
            const std::string_view lead = since(gap);
            if (peek() == ']' || peek() == '}') {
                parent.tail = lead;
                ++m_at;
                return;
            }
            const std::size_t start = m_at;
            std::string_view name;
            if (parent.kind == NodeKind::Record) {
                skipString();
                name = m_text.substr(start + 1, m_at - start - 2);
                skipAll(": \t\r\n");
            }
            TextNode& child = parent.children.emplace_back(jsonValue(depth + 1));
            child.name = name;
            child.lead = lead;
            child.text = since(start);
        }
    }

    /// To the next start tag or end tag.
    void skipToTag() {
        for (skipUntil("<"); isAt("<!") || isAt("<?"); skipUntil("<")) {
            skipPast(isAt("<!--") ? "-->" : isAt("<![CDATA[") ? "]]>" : ">");
        }
    }

    void scanAttributes(TextNode& owner) {
        for (;;) {
            const std::size_t gap = m_at;
            skipAll(blankCharacters);
            if (peek() == '/' || peek() == '>') {
                return;
            }
            TextNode& attribute = owner.attributes.emplace_back();
            attribute.lead = since(gap);
            const std::size_t start = m_at;
            skipUntil("= \t\r\n");
            attribute.name = since(start);
            skipUntil("\"'");
            const std::size_t valueStart = m_at;
            const char quote = peek();
            ++m_at;
            skipPast({&quote, 1});
            attribute.value = since(valueStart);
            attribute.text = since(start);
        }
    }

    TextNode element(int depth) {
        checkDepth(depth);
        const std::size_t start = m_at++;
        TextNode node{.kind = NodeKind::Element};
        skipUntil("/> \t\r\n");
        node.name = since(start + 1);
        scanAttributes(node);
        const bool isEmpty = peek() == '/';
        skipPast(">");
        const std::size_t inside = m_at;
        while (!isEmpty) {
            const std::size_t gap = m_at;
            skipToTag();
            const std::string_view lead = since(gap);
            if (peek() == '<' && isAt("</")) {
                node.tail = lead;
                break;
            }
            node.children.emplace_back(element(depth + 1)).lead = lead;
        }
        node.value = since(inside);
        if (!isEmpty) {
            skipPast(">");
        }
        node.text = since(start);
        return node;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

const TextNode* TextNode::field(std::string_view wanted) const {
    const auto& fields = kind == Kind::Element ? attributes : children;
    const auto found = std::ranges::find(fields, wanted, &TextNode::name);
    return found != fields.end() ? &*found : nullptr;
}

std::string_view TextNode::fieldText(std::string_view wanted) const {
    const TextNode* found = field(wanted);
    const std::string_view spelled = found ? found->value : "";
    const bool isQuoted = spelled.starts_with('"') || spelled.starts_with('\'');
    return isQuoted ? spelled.substr(1, spelled.size() - 2) : spelled;
}

bool TextNode::holdsText() const {
    return kind == Kind::Element && children.empty() && !trimmed(value).empty();
}

std::string_view TextNode::head() const {
    return {text.begin(), value.begin()};
}

TextNode scanText(std::string_view text) {
    return Scanner(text).root();
}

std::string_view textAfter(const TextNode& root, std::string_view text) {
    return text.substr(root.lead.size() + root.text.size());
}

std::string_view leadingBlanks(std::string_view text) {
    return text.substr(0, text.find_first_not_of(blankCharacters));
}

std::string_view trailingBlanks(std::string_view text) {
    return text.substr(text.find_last_not_of(blankCharacters) + 1);
}

std::vector<std::string_view> numbersIn(std::string_view text) {
    const auto isSeparator = [](char c) { return c == ',' || c <= ' ' || c == '[' || c == ']'; };
    std::vector<std::string_view> numbers;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        while (at < text.size() && !isSeparator(text[at])) {
            ++at;
        }
        if (at > start) {
            numbers.push_back(text.substr(start, at - start));
        }
    }
    return numbers;
}

} // namespace tilestride
