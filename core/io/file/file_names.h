#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tilestride {

/// Free text as a name that every system allows a file, and that a URL can hold. Never empty.
std::string portableFileName(std::string_view text);

/// The file that an absolute path finds on a system that ignores the case of ASCII letters. The
/// path is unchanged if it finds a file as it is, or none either way.
std::filesystem::path spelledAsOnDisk(const std::filesystem::path& path);

} // namespace tilestride
