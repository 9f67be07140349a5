#include "core/base/text.h"
#include "core/io/sokoban/board_text.h"
#include "core/io/sokoban/pack.h"
#include "core/io/sokoban/sokoban_files.h"
#include "core/io/sokoban/text_parts.h"
#include "core/play/sokoban/lurd.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

std::string onOneLine(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    std::ranges::replace(text, '\r', ' ');
    return std::string(trimmed(text));
}

std::string notesText(const sokoban::Notes& notes) {
    std::string text = fmt::format("Title: {}\n", onOneLine(notes.title));
    if (!notes.author.empty()) {
        text += fmt::format("Author: {}\n", onOneLine(notes.author));
    }
    if (!notes.comment.empty()) {
        text += "Comment:\n";
        for (const std::string_view line : linesOf(notes.comment)) {
            text += fmt::format("{}{}\n", sokoban::needsCommentMark(line) ? "; " : "", line);
        }
        text += "Comment-End:\n";
    }
    return text;
}

/// For programs that look for the title before the board: it, or the number if it would be misread.
std::string headingText(const std::string& name, int number) {
    const std::string title = onOneLine(name);
    const std::array<std::string_view, 1> line{title};
    const sokoban::TextPart read = sokoban::textParts(line).front();
    const bool isPlain = read.kind == sokoban::TextPart::Kind::Text && read.text == title &&
                         !sokoban::needsCommentMark(title) && !sokoban::isMovesLine(title);
    return isPlain ? title : std::to_string(number);
}

/// Nothing, if the replay is not LURD.
std::optional<std::string> solutionText(const Replay& replay) {
    constexpr std::size_t lineLength = 70;
    std::string moves = replay.inputs;
    std::erase_if(moves, [](char c) { return !sokoban::isMovesLine({&c, 1}); });
    if (moves.empty() || !parseMoves(replay.inputs)) {
        return std::nullopt;
    }
    std::string text = replay.name == "Solution"
                           ? "\nSolution\n"
                           : fmt::format("\nSolution \"{}\"\n", onOneLine(replay.name));
    for (std::size_t start = 0; start < moves.size(); start += lineLength) {
        text.append(moves, start, lineLength).append("\n");
    }
    return text;
}

Result<std::string> levelRows(const Level& level) {
    if (level.mode != LevelMode::Sokoban) {
        return failure({.cause = "it is not a Sokoban level"});
    }
    return boardOf(level).and_then([](const Board& board) -> Result<std::string> {
        std::string rows = boardText(board);
        if (!readBoard(rows)) {
            return failure({.cause = "a board in text needs walls, and a player, box or goal"});
        }
        return rows;
    });
}

Result<Warnings> writeCollection(const Project& project, const Output& output,
                                 std::string_view headingMark) {
    const std::filesystem::path& path = output.file();
    Warnings warnings;
    std::string text = notesText(sokoban::notesOf(project));
    int written = 0;
    for (const Level& level : project.levels) {
        const std::string place = fmt::format("level \"{}\"", level.name);
        const auto rows = levelRows(level);
        if (!rows) {
            warnings.push_back({path, place, "left out: " + rows.error().cause});
            continue;
        }
        const sokoban::Notes notes = sokoban::notesOf(level);
        if (placedLayers(level).size() > 1) {
            warnings.push_back({path, place, "left out: the layers other than the board"});
        }
        if (sokoban::hasOtherProperties(level.properties)) {
            warnings.push_back({path, place, "left out: its custom properties"});
        }
        text += fmt::format("\n{}{}\n\n{}{}", headingMark, headingText(notes.title, ++written),
                            *rows, notesText(notes));
        for (const Replay& replay : notes.solutions) {
            if (const auto solution = solutionText(replay)) {
                text += *solution;
            } else {
                warnings.push_back(
                    {path, place, fmt::format("left out: \"{}\" is not LURD", replay.name)});
            }
        }
    }
    if (written == 0) {
        Error error = warnings.empty() ? Error{path, {}, "there are no levels"} : warnings.front();
        error.cause += "; there is no Sokoban board to write";
        return failure(std::move(error));
    }
    if (sokoban::hasOtherProperties(project.properties)) {
        warnings.push_back({path, {}, "left out: the project's custom properties"});
    }
    if (!project.skin.empty()) {
        warnings.push_back({path, {}, "left out: the skin"});
    }
    return output.write(sourceOf(text)).map([&] { return warnings; });
}

} // namespace

Result<Warnings> writeXsb(const Project& project, Output& output, const ExportOptions&) {
    return writeCollection(project, output, "; ");
}

Result<Warnings> writeSok(const Project& project, Output& output, const ExportOptions&) {
    return writeCollection(project, output, "");
}

} // namespace tilestride
