#include "core/io/sokoban/text_parts.h"

#include "core/base/text.h"
#include "core/io/sokoban/board_text.h"

namespace tilestride::sokoban {
namespace {

using Lines = std::span<const std::string_view>;
using PartKind = TextPart::Kind;

/// A part, and how many lines it takes.
struct TakenPart {
    TextPart part;
    std::size_t length = 1;
};

struct KeyedLine {
    /// In lower case; the whole line, if it has no colon.
    std::string key;
    std::string_view value;
    bool hasColon = false;
};

KeyedLine keyed(std::string_view line) {
    const std::size_t colon = line.find(':');
    const bool hasColon = colon != std::string_view::npos;
    return {lowercased(trimmed(line.substr(0, colon))),
            hasColon ? trimmed(line.substr(colon + 1)) : std::string_view(), hasColon};
}

bool startsComment(std::string_view line) {
    const KeyedLine found = keyed(line);
    return found.hasColon && found.key == "comment";
}

bool endsComment(std::string_view line) {
    const std::string key = keyed(line).key;
    return key == "comment-end" || key == "comment_end" || key == "comment end";
}

std::string_view withoutCommentMark(std::string_view line) {
    if (line.starts_with(';')) {
        line.remove_prefix(line.starts_with("; ") ? 2 : 1);
    }
    return line;
}

/// Without an end it is one line, so that it cannot swallow boards.
TakenPart takeComment(Lines lines) {
    TakenPart taken{{PartKind::Comment, std::string(keyed(lines[0]).value), {}}};
    const Lines rest = lines.subspan(1);
    const auto end = std::ranges::find_if(
        rest, [](std::string_view line) { return startsComment(line) || endsComment(line); });
    if (end == rest.end() || !endsComment(*end)) {
        return taken;
    }
    const Lines body(rest.begin(), end);
    for (const std::string_view line : body) {
        taken.part.text.append(taken.part.text.empty() ? "" : "\n");
        taken.part.text.append(withoutCommentMark(line));
    }
    taken.length = body.size() + 2;
    return taken;
}

/// `heading` is the first of `lines`, without any comment mark.
std::optional<TakenPart> takeSolution(std::string_view heading, Lines lines) {
    constexpr std::string_view named = "Solution \"";
    const KeyedLine found = keyed(heading);
    if (!found.key.starts_with("solution") && !found.key.starts_with("best solution")) {
        return std::nullopt;
    }
    TakenPart taken{{PartKind::Solution, std::string(heading), {}}};
    if (heading.starts_with(named) && heading.ends_with('"') && heading.size() > named.size()) {
        taken.part.text = heading.substr(named.size(), heading.size() - named.size() - 1);
    } else if (found.value.empty() || movesLength({&found.value, 1}) == 1) {
        taken.part.text = trimmed(heading.substr(0, heading.find(':')));
        if (!found.value.empty()) {
            taken.part.lines = lines.first(1 + movesLength(lines.subspan(1)));
            taken.length = taken.part.lines.size();
            return taken;
        }
    }
    const std::size_t start = lines.size() > 1 && trimmed(lines[1]).empty() ? 2 : 1;
    taken.part.lines = lines.subspan(start, movesLength(lines.subspan(start)));
    taken.length = start + taken.part.lines.size();
    return taken.part.lines.empty() ? std::nullopt : std::optional(taken);
}

TakenPart takeNote(Lines lines) {
    std::string_view line = trimmed(lines[0]);
    if (startsComment(line)) {
        return takeComment(lines);
    }
    const bool isRemark = line.starts_with("::");
    line =
        trimmed(line.substr(std::min(line.find_first_not_of(isRemark ? ':' : ';'), line.size())));
    if (line.empty()) {
        return {};
    }
    if (isRemark) {
        return {{PartKind::Comment, std::string(line), {}}};
    }
    const KeyedLine found = keyed(line);
    if (found.hasColon &&
        (found.key == "title" || found.key == "collection" || found.key == "set")) {
        return {{PartKind::Title, std::string(found.value), {}}};
    }
    if (found.hasColon && found.key == "author") {
        return {{PartKind::Author, std::string(found.value), {}}};
    }
    return takeSolution(line, lines)
        .value_or(TakenPart{{PartKind::Text, std::string(line), lines.first(1)}});
}

} // namespace

std::vector<TextPart> textParts(Lines lines) {
    std::vector<TextPart> parts;
    while (!lines.empty()) {
        const Lines rows = leadingRows(lines);
        if (rows.empty()) {
            TakenPart taken = takeNote(lines);
            parts.push_back(std::move(taken.part));
            lines = lines.subspan(taken.length);
            continue;
        }
        if (holdsPuzzle(rows)) {
            parts.push_back({PartKind::Board, {}, rows});
        } else {
            // A banner or a rule; but a line such as "#1." may be a title.
            for (const std::string_view row : rows) {
                const bool mayBeTitle = rows.size() == 1 && !trimmed(row).ends_with('#') &&
                                        row.find('#') != std::string_view::npos;
                parts.push_back(
                    {mayBeTitle ? PartKind::Text : PartKind::Comment, std::string(row), rows});
            }
        }
        lines = lines.subspan(rows.size());
    }
    return parts;
}

bool isMovesLine(std::string_view line) {
    line = trimmed(line);
    return !line.empty() &&
           line.find_first_not_of("lurdLURD0123456789() ") == std::string_view::npos;
}

std::size_t movesLength(Lines lines) {
    auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(lines, isMovesLine) - lines.begin());
    while (length > 0 && lines[length - 1].find_first_of("lurdLURD)") == std::string_view::npos) {
        --length;
    }
    return length;
}

bool needsCommentMark(std::string_view line) {
    return line.starts_with(';') || isBoardLine(line) || startsComment(line) || endsComment(line);
}

} // namespace tilestride::sokoban
