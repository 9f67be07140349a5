#include "core/base/text.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/read_error.h"
#include "core/io/sokoban/board_text.h"
#include "core/io/sokoban/pack.h"
#include "core/io/sokoban/sokoban_files.h"
#include "core/io/sokoban/text_parts.h"
#include "core/play/sokoban/lurd.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

using sokoban::TextPart;
using Parts = std::vector<TextPart>;
using Kind = TextPart::Kind;

/// A board and what is said of it. The first section is the collection's, and has no board.
struct Section {
    std::span<const std::string_view> rows;
    Parts parts;

    Result<Board> board() const { return readBoardLines({rows.begin(), rows.end()}); }
};

std::vector<Section> sectionsOf(Parts parts) {
    std::vector<Section> sections(1);
    for (TextPart& part : parts) {
        if (part.kind == Kind::Board) {
            sections.push_back({part.lines, {}});
        } else {
            sections.back().parts.push_back(std::move(part));
        }
    }
    return sections;
}

bool hasTitle(std::span<const TextPart> parts) {
    return std::ranges::find(parts, Kind::Title, &TextPart::kind) != parts.end();
}

/// Moves to `section` a paragraph with "Title:" that stands on its board.
bool takeTitleParagraph(Section& before, Section& section) {
    Parts& parts = before.parts;
    auto start = parts.end();
    while (start != parts.begin() && std::prev(start)->kind != Kind::Blank) {
        --start;
    }
    const bool hangsFromBoard = start == parts.begin() && !before.rows.empty();
    if (hangsFromBoard || !hasTitle({start, parts.end()})) {
        return false;
    }
    section.parts.insert(section.parts.begin(), start, parts.end());
    parts.erase(start, parts.end());
    return true;
}

/// Moves to `section` the line of text before its board, if that is its title.
void takeTitleLine(Section& before, Section& section) {
    Parts& parts = before.parts;
    const auto last = std::ranges::find_if(parts.rbegin(), parts.rend(), [](const TextPart& part) {
        return part.kind != Kind::Blank && part.kind != Kind::Comment;
    });
    if (last == parts.rend() || last->kind != Kind::Text) {
        return;
    }
    const auto line = std::prev(last.base());
    const auto title = std::ranges::find(section.parts, Kind::Title, &TextPart::kind);
    if (title != section.parts.end()) {
        if (line->text == title->text || parseInteger<int>(line->text)) {
            parts.erase(line);
        }
        return;
    }
    const auto isBlank = [](const TextPart& part) { return part.kind == Kind::Blank; };
    const bool endsNotesOfBoardBefore = !before.rows.empty() && line != parts.begin() &&
                                        std::none_of(parts.begin(), line, isBlank) &&
                                        std::any_of(line, parts.end(), isBlank);
    if (!endsNotesOfBoardBefore) {
        line->kind = Kind::Title;
        section.parts.insert(section.parts.begin(), line, parts.end());
        parts.erase(line, parts.end());
    }
}

std::string joinedMoves(std::span<const std::string_view> lines) {
    std::string moves;
    for (const std::string_view line : lines) {
        // The first may follow its heading.
        moves += trimmed(line.substr(line.find(':') + 1));
    }
    return moves;
}

/// The last line of text before `moves`, if it stands apart from the notes above it. Else `moves`.
Parts::iterator titleOfMoves(Parts& parts, Parts::iterator moves) {
    auto line = moves;
    while (line != parts.begin() && std::prev(line)->kind == Kind::Blank) {
        --line;
    }
    if (line == parts.begin() || std::prev(line)->kind != Kind::Text) {
        return moves;
    }
    --line;
    const bool standsApart = line == parts.begin() || std::prev(line)->kind == Kind::Blank ||
                             std::prev(line)->kind == Kind::Solution;
    return standsApart ? line : moves;
}

/// Moves that no heading calls a solution could be words, so they are one only if they win.
void markBareSolutions(Section& section) {
    const auto isMoves = [](const TextPart& part) {
        return part.kind == Kind::Text && sokoban::isMovesLine(part.text);
    };
    Parts& parts = section.parts;
    auto run = std::ranges::find_if(parts, isMoves);
    const auto board = run != parts.end() ? section.board() : Result<Board>(failure({}));
    if (!board || wins(*board, "")) {
        return;
    }
    const auto markIfWinning = [&](Parts::iterator first, Parts::iterator end) {
        std::span lines(first->lines.data(), static_cast<std::size_t>(end - first));
        lines = lines.first(sokoban::movesLength(lines));
        if (!wins(*board, joinedMoves(lines))) {
            return false;
        }
        const auto title = titleOfMoves(parts, first);
        TextPart solution{Kind::Solution, title == first ? "Solution" : title->text, lines};
        std::fill(title, first + std::ssize(lines), TextPart{});
        *title = std::move(solution);
        return true;
    };
    while (run != parts.end()) {
        const auto end = std::find_if_not(run, parts.end(), isMoves);
        // A title such as "2" or "Lulu" looks like moves too.
        if (!markIfWinning(run, end) && end - run > 1) {
            markIfWinning(std::next(run), end);
        }
        run = std::find_if(end, parts.end(), isMoves);
    }
}

sokoban::Notes notesIn(const Parts& parts) {
    sokoban::Notes notes;
    bool afterBlank = false;
    const auto addComment = [&](const std::string& text) {
        if (!notes.comment.empty()) {
            notes.comment += afterBlank ? "\n\n" : "\n";
        }
        notes.comment += text;
    };
    const auto setOnce = [&](std::string& field, const char* key, const std::string& text) {
        if (field.empty()) {
            field = text;
        } else if (field != text) {
            addComment(key + text);
        }
    };
    for (const TextPart& part : parts) {
        if (part.kind == Kind::Title) {
            setOnce(notes.title, "Title: ", part.text);
        } else if (part.kind == Kind::Author) {
            setOnce(notes.author, "Author: ", part.text);
        } else if (part.kind == Kind::Solution) {
            notes.solutions.push_back({part.text, joinedMoves(part.lines)});
        } else if (!part.text.empty()) {
            addComment(part.text);
        }
        afterBlank = part.kind == Kind::Blank;
    }
    return notes;
}

} // namespace

Result<OpenedProject> readSokobanText(const std::filesystem::path& path) {
    return catchReadErrors(path, [&] {
        const std::string bytes = valueOrThrow(readFile(path));
        // The format names no encoding, and many packs are older than UTF-8.
        const std::string text = valueOrThrow(decodeText(bytes).or_else(
            [&](const Error&) { return decodeText(bytes, "windows-1252"); }));
        const std::vector<std::string_view> lines = linesOf(text);
        std::vector<Section> sections = sectionsOf(sokoban::textParts(lines));
        std::ranges::for_each(sections, markBareSolutions);
        // Backwards, since a title after a board settles what the line before it is.
        for (std::size_t index = sections.size() - 1; index > 0; --index) {
            Section& before = sections[index - 1];
            if (hasTitle(sections[index].parts) || !takeTitleParagraph(before, sections[index])) {
                takeTitleLine(before, sections[index]);
            }
        }
        sokoban::PackBuilder pack(path, notesIn(sections.front().parts));
        for (const Section& section : std::span(sections).subspan(1)) {
            pack.add(fmt::format("line {}", section.rows.data() - lines.data() + 1),
                     section.board(), notesIn(section.parts));
        }
        return std::move(pack).finish();
    });
}

} // namespace tilestride
