#include "core/io/patch/text_patch.h"

#include "core/base/text.h"
#include "core/io/patch/text_style.h"

#include <fmt/core.h>

#include <algorithm>

namespace tilestride {
namespace {

/// One part: in the file, and in the writer's two spellings.
struct Versions {
    const TextNode& file;
    const TextNode& before;
    const TextNode& after;
};

/// A child of the result.
struct Piece {
    /// Null for one that is new.
    const TextNode* file = nullptr;
    /// Both null for one that the writer does not know, and `after` alone for one that is removed.
    const TextNode* before = nullptr;
    const TextNode* after = nullptr;

    bool isRemoved() const { return before && !after; }
};

bool isReordering(std::vector<std::string_view> a, std::vector<std::string_view> b) {
    std::ranges::sort(a);
    std::ranges::sort(b);
    return a == b;
}

/// Nothing if the lists differ in length, or the file has a set in an order of its own.
std::optional<std::string> patchNumbers(std::string_view file, std::string_view before,
                                        std::string_view after) {
    const auto own = numbersIn(file);
    const auto old = numbersIn(before);
    const auto now = numbersIn(after);
    if (own.size() != old.size() || own.size() != now.size() ||
        (own != old && isReordering(own, old))) {
        return std::nullopt;
    }
    std::string text;
    std::string_view rest = file;
    for (std::size_t index = 0; index < own.size(); ++index) {
        if (old[index] != now[index]) {
            text.append(rest.begin(), own[index].begin()).append(now[index]);
            rest = {own[index].end(), file.end()};
        }
    }
    return text.append(rest);
}

class Patcher {
public:
    Patcher(const TextNode& file, const PatchRules& rules) : m_style(file), m_rules(rules) {}

    std::string patch(const Versions& node, const TextPlace& place) const {
        if (node.after.kind == TextNode::Kind::Scalar &&
            std::ranges::count(m_rules.derived, node.after.name) > 0) {
            return std::string(node.file.head()).append(node.after.value);
        }
        if (node.before.text == node.after.text && m_rules.wanted.empty()) {
            return std::string(node.file.text);
        }
        if (node.file.kind == TextNode::Kind::Element) {
            return canDescend(node) ? patchElement(node, place) : replaced(node, place);
        }
        return std::string(node.file.head()) + patchValue(node, place);
    }

private:
    std::string replaced(const Versions& node, const TextPlace& place) const {
        return node.before.text == node.after.text ? std::string(node.file.text)
                                                   : m_style.print(node.after, place);
    }

    bool canDescend(const Versions& node) const {
        const auto isAlike = [&](std::string_view name) {
            return node.file.fieldText(name) == node.before.fieldText(name);
        };
        const auto has = [&](std::string_view name) { return node.after.field(name) != nullptr; };
        return node.file.kind == node.before.kind && node.file.kind == node.after.kind &&
               node.file.holdsText() == node.before.holdsText() &&
               std::ranges::all_of(m_rules.encodings, isAlike) &&
               std::ranges::none_of(m_rules.indivisible, has);
    }

    std::string patchValue(const Versions& node, const TextPlace& place) const {
        std::optional<std::string> text;
        if (!canDescend(node) || node.file.kind == TextNode::Kind::Scalar) {
            text = std::nullopt;
        } else if (node.file.kind == TextNode::Kind::Numbers) {
            text = patchNumbers(node.file.value, node.before.value, node.after.value);
        } else {
            text = node.file.value.front() + patchChildren(node, place) + node.file.value.back();
        }
        if (text) {
            return *text;
        }
        return node.before.value == node.after.value ? std::string(node.file.value)
                                                     : m_style.printValue(node.after, place);
    }

    std::string patchElement(const Versions& node, const TextPlace& place) const {
        const TextNode& file = node.file;
        std::string text = fmt::format("<{}", file.name);
        for (const Piece& piece :
             arrange(file.attributes, node.before.attributes, node.after.attributes, false)) {
            if (!piece.isRemoved()) {
                text += piece.file ? piece.file->lead : " ";
                text += textOf(piece, place);
            }
        }
        const std::string content = file.holdsText() || node.after.holdsText()
                                        ? patchContent(node)
                                        : patchChildren(node, place);
        const std::string_view last =
            file.attributes.empty() ? file.name : file.attributes.back().text;
        const std::string_view end(last.end(), file.head().end());
        if (content.empty()) {
            return text.append(file.value.empty() ? std::string_view(last.end(), file.text.end())
                                                  : "/>");
        }
        return fmt::format("{}{}{}</{}>", text, end.ends_with("/>") ? ">" : end, content,
                           file.name);
    }

    std::string patchContent(const Versions& node) const {
        const std::string_view own = node.file.value;
        if (node.before.value == node.after.value) {
            return std::string(own);
        }
        if (!holdsCells(node.file)) {
            return m_style.withLineEnds(node.after.value);
        }
        return patchNumbers(own, node.before.value, node.after.value)
            .value_or(fmt::format("{}{}{}", leadingBlanks(own),
                                  m_style.withLineEnds(trimmed(node.after.value)),
                                  trailingBlanks(own)));
    }

    std::string textOf(const Piece& piece, const TextPlace& place) const {
        if (!piece.file) {
            return m_style.print(*piece.after, place);
        }
        return piece.before ? patch({*piece.file, *piece.before, *piece.after}, place)
                            : std::string(piece.file->text);
    }

    TextStyle::Layout layoutOf(const Versions& node, const TextPlace& place) const {
        TextStyle::Layout layout = m_style.layoutOf(node.after, place);
        const std::vector<TextNode>& own = node.file.children;
        if (!own.empty()) {
            layout.lead = trailingBlanks(own.front().lead);
            layout.tail = node.file.tail;
        }
        if (own.size() > 1) {
            layout.separator = node.file.kind == TextNode::Kind::Element
                                   ? trailingBlanks(own.back().lead)
                                   : own.back().lead;
        }
        return layout;
    }

    std::string patchChildren(const Versions& node, const TextPlace& place) const {
        const std::vector<TextNode>& own = node.file.children;
        const bool isXml = node.file.kind == TextNode::Kind::Element;
        const TextStyle::Layout layout = layoutOf(node, place);
        std::string text;
        bool isFirst = true;
        for (const Piece& piece :
             arrange(own, node.before.children, node.after.children,
                     node.file.kind == TextNode::Kind::Record && m_style.sortsMembers())) {
            std::string_view lead = isFirst ? layout.lead : layout.separator;
            if (piece.file && (isXml || (!isFirst && piece.file != own.data()))) {
                lead = piece.file->lead;
            }
            if (piece.isRemoved()) {
                // A comment before it stays.
                text += isXml ? lead.substr(0, lead.size() - trailingBlanks(lead).size()) : "";
                continue;
            }
            text += lead;
            text += textOf(piece, place.of(piece.file ? *piece.file : *piece.after, lead));
            isFirst = false;
        }
        if (isFirst && text.empty()) {
            return std::string(own.empty() ? node.file.tail : "");
        }
        return text + layout.tail;
    }

    bool isWanted(const TextNode& node) const {
        return node.kind == TextNode::Kind::Scalar &&
               std::ranges::count(m_rules.wanted, node.name) > 0;
    }

    /// The file's children in their order, unless the edit changed that, with the new ones among
    /// them.
    std::vector<Piece> arrange(const std::vector<TextNode>& file,
                               const std::vector<TextNode>& before,
                               const std::vector<TextNode>& after, bool isSorted) const {
        const Matches inFile = matchSpellings(before, file, m_rules);
        const Matches inBefore = matchVersions(after, before, m_rules);
        std::vector<Piece> kept(file.size());
        std::ranges::transform(file, kept.begin(), [](auto& each) { return Piece{&each}; });
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (const auto slot = inFile[index]) {
                kept[*slot].before = &before[index];
            }
        }
        Matches slots(after.size());
        std::vector<std::size_t> oldOrder;
        for (std::size_t index = 0; index < after.size(); ++index) {
            const auto old = inBefore[index];
            if (const auto slot = old ? inFile[*old] : std::nullopt; old && slot) {
                kept[*slot].after = &after[index];
                slots[index] = slot;
                oldOrder.push_back(*old);
            }
        }
        if (!std::ranges::is_sorted(oldOrder)) {
            followOrder(kept, slots);
        }

        // Each new one goes after all that come before it.
        std::vector<std::vector<Piece>> added(file.size() + 1);
        const auto first = std::ranges::find_if(slots, [](auto slot) { return slot.has_value(); });
        std::size_t next = first != slots.end() ? first->value_or(0) : file.size();
        for (std::size_t index = 0; index < after.size(); ++index) {
            const TextNode& node = after[index];
            const auto old = inBefore[index];
            if (const auto slot = slots[index]) {
                next = std::max(next, *slot + 1);
            } else if (!old || before[*old].text != node.text || isWanted(node)) {
                const auto sorted = [&] {
                    return std::ranges::upper_bound(file, node.name, {}, &TextNode::name) -
                           file.begin();
                };
                added[isSorted ? static_cast<std::size_t>(sorted()) : next].push_back(
                    {.after = &node});
            }
        }
        std::vector<Piece> pieces = std::move(added[0]);
        for (std::size_t index = 0; index < kept.size(); ++index) {
            pieces.push_back(kept[index]);
            pieces.insert(pieces.end(), added[index + 1].begin(), added[index + 1].end());
        }
        return pieces;
    }

    /// Deals the pieces that `slots` name into the same slots, in the order that it names them.
    static void followOrder(std::vector<Piece>& pieces, Matches& slots) {
        std::vector<std::size_t> rising;
        for (const auto& slot : slots) {
            if (slot) {
                rising.push_back(*slot);
            }
        }
        std::ranges::sort(rising);
        const std::vector<Piece> old = pieces;
        auto next = rising.begin();
        for (auto& slot : slots) {
            if (slot) {
                pieces[*next] = old[*slot];
                slot = *next++;
            }
        }
    }

    TextStyle m_style;
    const PatchRules& m_rules;
};

} // namespace

std::string patchText(std::string_view file, std::string_view before, std::string_view after,
                      const PatchRules& rules) {
    const TextNode root = scanText(file);
    return fmt::format("{}{}{}", root.lead,
                       Patcher(root, rules).patch({root, scanText(before), scanText(after)}, {}),
                       textAfter(root, file));
}

std::string restyleText(std::string_view text, std::string_view sample,
                        const PatchRules::Names& marks) {
    const TextNode model = scanText(sample);
    TextNode root = scanText(text);
    auto& fields = root.kind == TextNode::Kind::Element ? root.attributes : root.children;
    auto place = fields.begin();
    for (const std::string_view mark : marks) {
        const TextNode* theirs = model.field(mark);
        const auto own = std::ranges::find(fields, mark, &TextNode::name);
        if (theirs && own != fields.end()) {
            *own = *theirs;
            place = std::next(own);
        } else if (theirs) {
            place = std::next(fields.insert(place, *theirs));
        }
    }
    // Only the first line, since the sample's comments are about the sample.
    const std::string_view start = model.lead.substr(0, model.lead.find('\n') + 1);
    return fmt::format("{}{}{}", start, TextStyle(model).print(root, {}),
                       trailingBlanks(textAfter(model, sample)));
}

} // namespace tilestride
