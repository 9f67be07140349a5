#include "core/io/sokoban/pack.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/io/file/read_error.h"
#include "core/play/sokoban/board_analysis.h"

#include <fmt/core.h>

namespace tilestride::sokoban {
namespace {

constexpr std::string_view authorProperty = "author";
constexpr std::string_view commentProperty = "comment";
/// 256 MB of cells. Counts let a few bytes of text ask for a whole board.
constexpr std::size_t mostChunks = 65'536;

Notes notesFrom(const std::string& name, const Properties& properties) {
    const auto text = [&](std::string_view property) {
        const auto* found = properties.get<std::string>(property);
        return found ? *found : std::string();
    };
    return {name, text(authorProperty), text(commentProperty), {}};
}

Properties propertiesFrom(const Notes& notes) {
    Properties properties;
    if (!notes.author.empty()) {
        properties.set(authorProperty, {notes.author});
    }
    if (!notes.comment.empty()) {
        properties.set(commentProperty, {notes.comment});
    }
    return properties;
}

/// A file has the same ids each time that it is opened, so its exports repeat.
std::uint64_t seedFor(const std::filesystem::path& file) {
    std::uint64_t seed = 0;
    for (const unsigned char byte : toUtf8(file.filename())) {
        seed = mixHash(seed, byte);
    }
    return seed;
}

/// In rows, about as many as each is long.
void layOut(Collection<Level>& levels) {
    constexpr int gapInCells = 2;
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(levels.size())));
    Point next;
    int nextRow = 0;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (index % columns == 0) {
            next = {0, nextRow};
        }
        Level& level = levels.editAt(index);
        level.worldPosition = next;
        next.x += (level.size.width + gapInCells) * level.cellSize.width;
        nextRow =
            std::max(nextRow, next.y + (level.size.height + gapInCells) * level.cellSize.height);
    }
}

} // namespace

Notes notesOf(const Project& project) {
    return notesFrom(project.name, project.properties);
}

Notes notesOf(const Level& level) {
    Notes notes = notesFrom(level.name, level.properties);
    notes.solutions = level.replays;
    return notes;
}

bool hasOtherProperties(const Properties& properties) {
    return std::ranges::any_of(properties, [](const Property& each) {
        return each.name != authorProperty && each.name != commentProperty;
    });
}

PackBuilder::PackBuilder(std::filesystem::path file, const Notes& notes)
    : m_file(std::move(file)), m_ids(seedFor(m_file)) {
    m_opened.project.name = notes.title.empty() ? toUtf8(m_file.stem()) : notes.title;
    m_opened.project.properties = propertiesFrom(notes);
}

void PackBuilder::add(const std::string& place, const Result<Board>& board, const Notes& notes) {
    ++m_boardsSeen;
    const std::string name =
        notes.title.empty() ? fmt::format("Level {}", m_boardsSeen) : notes.title;
    if (!board) {
        m_opened.leaveOut(
            {m_file, place, fmt::format("\"{}\" is left out: {}", name, board.error().cause)});
        return;
    }
    for (const BoardProblem& problem : boardProblems(*board)) {
        if (problem.kind != BoardProblem::Kind::StuckBox) {
            m_opened.warnings.push_back(
                {m_file, place, fmt::format("in \"{}\", {}", name, lowercased(problem.text))});
        }
    }
    Level& level = m_opened.project.levels.add(makePuzzleLevel(m_ids, name, *board));
    level.properties = propertiesFrom(notes);
    for (const Replay& solution : notes.solutions) {
        const auto isTaken = [&](const std::string& wanted) {
            return std::ranges::find(level.replays, wanted, &Replay::name) != level.replays.end();
        };
        level.replays.push_back({uniqueName(solution.name, isTaken), solution.inputs});
    }
    m_chunksUsed += boardLayer(level)->as<ValueLayer>()->values.chunks().size();
    if (m_chunksUsed > mostChunks) {
        throw ReadError(place, "the collection is too large to open; split it before this board");
    }
}

OpenedProject PackBuilder::finish() && {
    if (m_opened.project.levels.empty()) {
        if (m_opened.warnings.empty()) {
            throw ReadError({}, "there is no Sokoban board in it");
        }
        const Error& first = m_opened.warnings.front();
        throw ReadError(first.place, "no board can be read; " + first.cause);
    }
    layOut(m_opened.project.levels);
    return std::move(m_opened);
}

} // namespace tilestride::sokoban
