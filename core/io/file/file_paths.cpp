#include "core/io/file/file_paths.h"

#include "core/base/text.h"
#include "core/io/file/file_names.h"

#include <algorithm>

namespace tilestride {

namespace fs = std::filesystem;

namespace {

fs::path absolutePath(const fs::path& path) {
    std::error_code code;
    return fs::absolute(path.empty() ? "." : path, code).lexically_normal();
}

} // namespace

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored) || absolutePath(a) == absolutePath(b);
}

fs::path folderOf(const fs::path& file) {
    return absolutePath(file).parent_path();
}

fs::path resolvePath(const fs::path& folder, std::string_view stored) {
    if (stored.empty()) {
        return {};
    }
    std::string text(stored);
    std::ranges::replace(text, '\\', '/');
    return spelledAsOnDisk(absolutePath(folder / pathFromUtf8(text)));
}

std::string storedPath(const fs::path& folder, const fs::path& path) {
    if (path.is_relative()) {
        return toUtf8(path);
    }
    const fs::path relative = path.lexically_normal().lexically_relative(absolutePath(folder));
    return toUtf8(relative.empty() ? path : relative);
}

} // namespace tilestride
