#pragma once

#include "tests/support/scratch_folder.h"

#include <QStringList>

namespace tilestride::test {

struct ProgramRun {
    /// -1 if it crashed or hung.
    int status = -1;
    QString output;
    QString messages;
};

/// Runs the real program in `folder`, with no display.
ProgramRun runProgram(const ScratchFolder& folder, const QStringList& arguments);
ProgramRun runExampleGame(const ScratchFolder& folder, const QStringList& arguments);

/// Writes `map.tmx` and `tiles.png`: 6 x 3 cells of 40 px, with a solid floor whose first tile is
/// red and turns blue after 100 ms, a player on the left and a goal on the right.
void writeCourse(const ScratchFolder& folder, const std::string& moreLayers = {});

} // namespace tilestride::test
