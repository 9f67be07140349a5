#include "app/editor_command.h"

int main(int argc, char** argv) {
    return tilestride::app::runEditor(argc, argv, std::nullopt);
}
