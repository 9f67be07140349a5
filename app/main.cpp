#include "app/command_line.h"

int main(int argc, char** argv) {
    return tilestride::app::runCommandLine(argc, argv);
}
