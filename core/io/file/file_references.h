#pragma once

#include <filesystem>
#include <string_view>

namespace tilestride {

/// Such as `res://a.tscn`, `qrc:/a.tsx` or Qt's short `:/a.tsx`. Another system's `C:/a.png` counts
/// too: it is no more relative to anything here.
bool isUrl(std::string_view text);

/// As `resolvePath`, where a URL may stand for the path. A `file:` URL gives its file. Any other is
/// kept letter for letter, in a path that is not absolute, which `storedPath` leaves alone.
std::filesystem::path resolveReference(const std::filesystem::path& folder,
                                       std::string_view stored);

} // namespace tilestride
