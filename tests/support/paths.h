#pragma once

#include <filesystem>

namespace tilestride::test {

std::filesystem::path sourcePath(const std::filesystem::path& relative);
std::filesystem::path buildPath(const std::filesystem::path& relative);

} // namespace tilestride::test
