#pragma once

#include "core/io/sokoban/board_text.h"
#include "core/model/project.h"

namespace tilestride::test {

/// The first level is won by "rRR", and the second by "R".
inline Project puzzlePack() {
    Project project;
    project.name = "Pack";
    IdSource ids(5);
    for (const char* board : {"#######\n#@ $ .#\n#     #\n#######", "#####\n#@$.#\n#####"}) {
        project.levels.add(makePuzzleLevel(ids, "Room", readBoard(board).value()));
    }
    return project;
}

} // namespace tilestride::test
