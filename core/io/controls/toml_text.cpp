#include "core/io/controls/toml_text.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>
#include <sstream>

namespace tilestride {
namespace {

constexpr std::string_view tomlByteOrderMark = "\xEF\xBB\xBF";

std::string dottedKey(std::span<const std::string> path) {
    std::ostringstream text;
    for (const std::string& key : path) {
        const bool isBare =
            !key.empty() && lowercased(key).find_first_not_of(
                                "abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
        text << (&key == path.data() ? "" : ".");
        if (isBare) {
            text << key;
        } else {
            text << toml::toml_formatter(toml::value<std::string>(key),
                                         toml::format_flags::allow_unicode_strings);
        }
    }
    return text.str();
}

/// Whether it is written after "key =", rather than under a header or by dotted keys.
bool isWrittenAsValue(const toml::node& node) {
    return !node.is_table() || node.as_table()->is_inline();
}

} // namespace

TomlText::TomlText(std::string text)
    : m_text(std::move(text)),
      m_newline(m_text.find("\r\n") != std::string::npos ? "\r\n" : "\n"),
      m_root(toml::parse(m_text)) {}

void TomlText::addTable(const Path& path) {
    if (!contains(path)) {
        const bool endsLine = m_text.empty() || m_text.ends_with('\n');
        replace(m_text.size(), m_text.size(),
                (endsLine ? "" : m_newline) + m_newline + "[" + dottedKey(path) + "]" + m_newline);
    }
}

void TomlText::set(const Path& path, const std::string& value) {
    if (const toml::node* node = find(path); node && isWrittenAsValue(*node)) {
        const std::size_t start = offsetOf(node->source());
        replace(start, endOfValue(start), value);
    } else {
        remove(path);
        addKey(path, value);
    }
}

void TomlText::remove(const Path& path) {
    const toml::node* node = find(path);
    while (node && !isWrittenAsValue(*node) && !node->as_table()->empty()) {
        Path inner = path;
        inner.emplace_back(node->as_table()->begin()->first.str());
        remove(inner);
        node = find(path);
    }
    if (node) {
        const std::size_t start = offsetOf(node->source());
        const std::size_t header = lineEnd(start);
        replace(lineStart(start),
                isWrittenAsValue(*node)
                    ? endOfValue(start)
                    : std::min(header, m_text.find('#', m_text.find(']', start))),
                {});
    }
}

void TomlText::setItem(const Path& path, std::size_t index, const std::string& value) {
    const toml::array& items = *find(path)->as_array();
    if (index < items.size()) {
        const std::size_t start = offsetOf(items[index].source());
        replace(start, endOfValue(start), value);
        return;
    }
    const std::size_t close = endOfValue(offsetOf(items.source())) - 1;
    if (items.empty()) {
        replace(close, close, value);
        return;
    }
    const std::size_t last = offsetOf(items.back().source());
    const std::size_t end = endOfValue(last);
    if (lineEnd(end) > close) {
        replace(end, end, ", " + value);
        return;
    }
    // On a line of its own, below any comment on the last item.
    const std::size_t line = lineStart(last);
    const std::string indent = m_text.substr(line, m_text.find_first_not_of(" \t", line) - line);
    const std::size_t below = lineStart(close);
    if (m_text[nextToken(end)] != ',') {
        replace(end, end, ",");
        setItem(path, index, value);
    } else {
        replace(below, below, indent + value + "," + m_newline);
    }
}

void TomlText::removeItem(const Path& path, std::size_t index) {
    const std::size_t start = offsetOf(find(path)->as_array()->at(index).source());
    const std::size_t end = endOfValue(start);
    const std::size_t next = nextToken(end);
    replace(start, m_text[next] == ',' ? m_text.find_first_not_of(" \t", next + 1) : end, {});
}

const toml::node* TomlText::find(const Path& path) const {
    const toml::node* node = &m_root;
    for (const std::string& key : path) {
        node = node && node->is_table() ? node->as_table()->get(key) : nullptr;
    }
    return node;
}

std::size_t TomlText::offsetOf(const toml::source_region& region) const {
    std::size_t offset = lineStart(0);
    for (toml::source_index line = 1; line < region.begin.line; ++line) {
        offset = m_text.find('\n', offset) + 1;
    }
    // Columns count characters, not bytes.
    for (toml::source_index column = 1; column < region.begin.column; ++column) {
        do {
            ++offset;
        } while (offset < m_text.size() && (m_text[offset] & 0xc0) == 0x80);
    }
    return std::min(offset, m_text.size());
}

std::size_t TomlText::endOfValue(std::size_t start) const {
    if (m_text[start] != '[' && m_text[start] != '{') {
        return std::min(m_text.find_first_of(" \t\r\n,]}#", start), m_text.size());
    }
    std::size_t offset = start;
    int depth = 0;
    do {
        offset = nextToken(offset);
        const char c = m_text[offset++];
        depth += c == '[' || c == '{' ? 1 : 0;
        depth -= c == ']' || c == '}' ? 1 : 0;
    } while (depth > 0 && offset < m_text.size());
    return std::min(offset, m_text.size());
}

std::size_t TomlText::nextToken(std::size_t offset) const {
    offset = m_text.find_first_not_of(" \t\r\n", offset);
    while (offset < m_text.size() && m_text[offset] == '#') {
        offset = m_text.find_first_not_of(" \t\r\n", lineEnd(offset));
    }
    return std::min(offset, m_text.size());
}

std::size_t TomlText::lineStart(std::size_t offset) const {
    const std::size_t newline = offset > 0 ? m_text.rfind('\n', offset - 1) : std::string::npos;
    if (newline != std::string::npos) {
        return newline + 1;
    }
    return m_text.starts_with(tomlByteOrderMark) ? tomlByteOrderMark.size() : 0;
}

std::size_t TomlText::lineEnd(std::size_t offset) const {
    return std::min(m_text.find_first_of("\r\n", offset), m_text.size());
}

void TomlText::addKey(const Path& path, const std::string& value) {
    for (auto inner = path.end() - 1; inner != path.begin(); --inner) {
        if (const toml::node* outer = find({path.begin(), inner});
            outer && isWrittenAsValue(*outer)) {
            const std::size_t inside = offsetOf(outer->source()) + 1;
            const char* comma = m_text[nextToken(inside)] == '}' ? " " : ",";
            replace(inside, inside, " " + dottedKey({inner, path.end()}) + " = " + value + comma);
            return;
        }
    }
    const Path parent(path.begin(), path.end() - 1);
    addTable(parent);
    const toml::table& table = *find(parent)->as_table();
    std::size_t end = lineEnd(offsetOf(table.source()));
    // A sibling's line shows how a key of this table begins: bare, or with dotted names.
    std::string prefix;
    for (const auto& [key, sibling] : table) {
        if (isWrittenAsValue(sibling)) {
            const std::size_t start = offsetOf(key.source());
            prefix = m_text.substr(lineStart(start), start - lineStart(start));
            end = std::max(end, lineEnd(endOfValue(offsetOf(sibling.source()))));
        }
    }
    replace(end, end, m_newline + prefix + dottedKey({&path.back(), 1}) + " = " + value);
}

void TomlText::replace(std::size_t start, std::size_t end, const std::string& with) {
    std::string comments;
    for (std::size_t mark = m_text.find('#', start); mark < end;
         mark = m_text.find('#', lineEnd(mark))) {
        comments += m_text.substr(mark, lineEnd(mark) - mark) + m_newline;
    }
    m_text.replace(start, end - start, with);
    const std::size_t line = lineStart(start);
    if (with.empty() && m_text.find_first_not_of(" \t", line) >= lineEnd(line)) {
        const std::size_t next = m_text.find('\n', line);
        m_text.erase(line, next == std::string::npos ? next : next + 1 - line);
    }
    m_text.insert(line, comments);
    m_root = toml::parse(m_text);
}

} // namespace tilestride
