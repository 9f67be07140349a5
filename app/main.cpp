#include "app/command_line.h"
#include "app/commands/command.h"

#include <cstdio>

int main(int argc, char** argv) {
    try {
        return tilestride::app::runCommandLine(argc, argv);
    } catch (...) {
        std::fputs("tilestride: stopped by a fault in the program itself\n", stderr);
        return static_cast<int>(tilestride::app::ExitStatus::Failure);
    }
}
