#include "core/io/patch/text_style.h"

#include "core/base/hash.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace tilestride {
namespace {

bool breaksLine(std::string_view text) {
    return text.find('\n') != std::string_view::npos;
}

/// How much of a layout a node shows.
std::size_t richnessOf(const TextNode& node) {
    if (node.kind == TextNode::Kind::Numbers || node.holdsText()) {
        return breaksLine(trimmed(node.value)) ? 2 : 1;
    }
    return std::min<std::size_t>(node.children.size(), 2);
}

/// What stands before each number, and after the last.
std::vector<std::string_view> gapsBetweenNumbers(std::string_view list) {
    std::vector<std::string_view> gaps;
    std::string_view rest = list;
    for (const std::string_view number : numbersIn(list)) {
        gaps.emplace_back(rest.begin(), number.begin());
        rest = {number.end(), list.end()};
    }
    gaps.push_back(rest);
    return gaps;
}

/// Those that `example` has too come in its order.
std::vector<const TextNode*> attributesInOrder(const TextNode& node, const TextNode* example) {
    std::vector<const TextNode*> shared;
    for (std::size_t index = 0; example && index < example->attributes.size(); ++index) {
        if (const TextNode* own = node.field(example->attributes[index].name);
            own && std::ranges::count(shared, own) == 0) {
            shared.push_back(own);
        }
    }
    std::vector<const TextNode*> all;
    all.reserve(node.attributes.size());
    std::size_t next = 0;
    for (const TextNode& attribute : node.attributes) {
        all.push_back(std::ranges::count(shared, &attribute) > 0 ? shared[next++] : &attribute);
    }
    return all;
}

} // namespace

bool holdsCells(const TextNode& node) {
    return node.holdsText() && (node.name == "data" || node.name == "chunk");
}

TextPlace TextPlace::of(const TextNode& child, std::string_view lead) const {
    return {mixHash(path, std::hash<std::string_view>()(child.name)),
            breaksLine(lead) ? lead.substr(lead.rfind('\n') + 1) : indent};
}

TextStyle::TextStyle(const TextNode& sample) : m_isOneLine(!breaksLine(sample.text)) {
    if (sample.text.find("\r\n") != std::string_view::npos || sample.lead.ends_with("\r\n")) {
        m_lineEnd = "\r\n";
    }
    if (!sample.children.empty()) {
        const TextNode& last = sample.children.back();
        m_indentStep = TextPlace().of(last, trailingBlanks(last.lead)).indent;
        if (sample.kind == TextNode::Kind::Record) {
            m_colon = last.head().substr(last.name.size() + 2);
            m_sortsMembers = sample.children.size() > 2 &&
                             std::ranges::is_sorted(sample.children, {}, &TextNode::name);
        }
    }
    collect(sample, {});
}

void TextStyle::collect(const TextNode& node, const TextPlace& place) {
    if (node.kind != TextNode::Kind::Scalar) {
        const TextNode*& known = m_examples[place.path];
        if (!known || richnessOf(node) > richnessOf(*known)) {
            known = &node;
        }
    }
    for (const TextNode& child : node.children) {
        collect(child, place.of(child, {}));
    }
}

const TextNode* TextStyle::exampleFor(const TextNode& node, const TextPlace& place) const {
    const auto found = m_examples.find(place.path);
    return found != m_examples.end() && found->second->kind == node.kind ? found->second : nullptr;
}

TextStyle::Layout TextStyle::layoutOf(const TextNode& node, const TextPlace& place) const {
    const std::string comma = node.kind == TextNode::Kind::Element ? "" : ",";
    const TextNode* example = exampleFor(node, place);
    if (example && !example->children.empty()) {
        const std::string lead(trailingBlanks(example->children.front().lead));
        const std::string later(trailingBlanks(example->children.back().lead));
        return {lead, comma + later, std::string(trailingBlanks(example->tail))};
    }
    if (m_isOneLine) {
        return {{}, comma, {}};
    }
    if (!breaksLine(node.tail)) {
        return {{}, comma + (comma.empty() ? "" : " "), {}};
    }
    const std::string tail = m_lineEnd + std::string(place.indent);
    return {tail + m_indentStep, comma + tail + m_indentStep, tail};
}

std::string TextStyle::print(const TextNode& node, const TextPlace& place) const {
    if (node.kind == TextNode::Kind::Element) {
        return printElement(node, place);
    }
    const bool isMember = node.text.size() != node.value.size() && node.text.starts_with('"');
    return (isMember ? fmt::format("\"{}\"{}", node.name, m_colon) : std::string(node.head())) +
           printValue(node, place);
}

std::string TextStyle::printValue(const TextNode& node, const TextPlace& place) const {
    if (node.kind == TextNode::Kind::Numbers) {
        return printNumbers(node, place);
    }
    if (node.children.empty()) {
        return std::string(node.value);
    }
    return node.value.front() + printChildren(node, place) + node.value.back();
}

std::string TextStyle::printChildren(const TextNode& node, const TextPlace& place) const {
    std::vector<const TextNode*> children(node.children.size());
    std::ranges::transform(node.children, children.begin(), [](auto& each) { return &each; });
    if (node.kind == TextNode::Kind::Record && m_sortsMembers) {
        std::ranges::stable_sort(children, {}, &TextNode::name);
    }
    const Layout layout = layoutOf(node, place);
    std::string text;
    for (const TextNode* child : children) {
        const std::string& lead = child == children.front() ? layout.lead : layout.separator;
        text += lead;
        text += print(*child, place.of(*child, lead));
    }
    return text + layout.tail;
}

std::string TextStyle::printNumbers(const TextNode& node, const TextPlace& place) const {
    const std::vector<std::string_view> own = gapsBetweenNumbers(node.value);
    std::string lead = "[";
    std::string separator = m_isOneLine ? "," : ", ";
    std::string lineBreak = separator;
    std::string tail = "]";
    if (const TextNode* example = exampleFor(node, place)) {
        const std::vector<std::string_view> gaps = gapsBetweenNumbers(example->value);
        lead = gaps.front();
        tail = gaps.back();
        for (std::size_t index = 1; index + 1 < gaps.size(); ++index) {
            (breaksLine(gaps[index]) ? lineBreak : separator) = gaps[index];
        }
        lineBreak = breaksLine(lineBreak) ? lineBreak : separator;
    } else if (!m_isOneLine && breaksLine(node.value)) {
        tail = fmt::format("{}{}]", m_lineEnd, place.indent);
        lead = fmt::format("[{}{}{}", m_lineEnd, place.indent, m_indentStep);
        lineBreak = ',' + lead.substr(1);
    }
    std::string text;
    const std::vector<std::string_view> numbers = numbersIn(node.value);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        text += index == 0 ? lead : breaksLine(own[index]) ? lineBreak : separator;
        text += numbers[index];
    }
    return text + tail;
}

std::string TextStyle::printElement(const TextNode& node, const TextPlace& place) const {
    const TextNode* example = exampleFor(node, place);
    std::string text = fmt::format("<{}", node.name);
    for (const TextNode* attribute : attributesInOrder(node, example)) {
        text += ' ';
        text += attribute->text;
    }
    if (node.value.empty()) {
        return text + "/>";
    }
    std::string content;
    if (!node.children.empty()) {
        content = printChildren(node, place);
    } else if (example && holdsCells(*example)) {
        content = fmt::format("{}{}{}", leadingBlanks(example->value),
                              withLineEnds(trimmed(node.value)), trailingBlanks(example->value));
    } else {
        content = withLineEnds(node.value);
    }
    return fmt::format("{}>{}</{}>", text, content, node.name);
}

std::string TextStyle::withLineEnds(std::string_view text) const {
    std::string changed;
    changed.reserve(text.size());
    for (const char c : text) {
        if (c == '\n') {
            changed += m_lineEnd;
        } else {
            changed += c;
        }
    }
    return changed;
}

} // namespace tilestride
