#include "tests/support/paths.h"

namespace tilestride::test {

std::filesystem::path sourcePath(const std::filesystem::path& relative) {
    return SOURCE_FOLDER / relative;
}

std::filesystem::path buildPath(const std::filesystem::path& relative) {
    return BUILD_FOLDER / relative;
}

} // namespace tilestride::test
