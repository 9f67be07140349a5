#pragma once

#include "core/io/file/opened_project.h"
#include "core/play/sokoban/board.h"

/// What the readers and the writer of Sokoban collections share.
namespace tilestride::sokoban {

/// What a file says about a collection, or about one of its boards.
struct Notes {
    std::string title;
    std::string author;
    std::string comment;
    std::vector<Replay> solutions;
};

Notes notesOf(const Project& project);
Notes notesOf(const Level& level);
/// Whether any has no place in `Notes`.
bool hasOtherProperties(const Properties& properties);

/// Gathers a file's boards as the levels of a project. Failures throw `ReadError`.
class PackBuilder {
public:
    PackBuilder(std::filesystem::path file, const Notes& notes);

    /// A board that could not be read is left out. One that cannot be played is a warning, and
    /// becomes a level, to be mended.
    void add(const std::string& place, const Result<Board>& board, const Notes& notes);
    /// Lays the levels out in the world. Fails if there is none.
    OpenedProject finish() &&;

private:
    std::filesystem::path m_file;
    IdSource m_ids;
    OpenedProject m_opened;
    int m_boardsSeen = 0;
    std::size_t m_chunksUsed = 0;
};

} // namespace tilestride::sokoban
