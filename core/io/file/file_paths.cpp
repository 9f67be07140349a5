#include "core/io/file/file_paths.h"

#include "core/base/text.h"
#include "core/io/file/file_names.h"
#include "core/io/file/folders.h"

#include <algorithm>

namespace tilestride {

namespace fs = std::filesystem;

fs::path fullPath(const fs::path& path) {
    std::error_code code;
    fs::path walked;
    for (const fs::path& part : fs::absolute(path.empty() ? "." : path, code)) {
        if (part == "..") {
            walked = (fs::is_symlink(walked, code) ? realPath(walked) : walked).parent_path();
        } else if (part != "." && !part.empty()) {
            walked /= part;
        }
    }
    return walked;
}

fs::path realPath(const fs::path& path) {
    std::error_code code;
    fs::path real = fs::weakly_canonical(fs::absolute(path, code), code);
    return code ? path : real;
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored) || fullPath(a) == fullPath(b);
}

fs::path folderOf(const fs::path& file) {
    return fullPath(file).parent_path();
}

fs::path resolvePath(const fs::path& folder, std::string_view stored) {
    if (stored.empty()) {
        return {};
    }
    std::string text(stored);
    std::ranges::replace(text, '\\', '/');
    const fs::path joined = folder / pathFromUtf8(text);
    fs::path found = spelledAsOnDisk(fullPath(joined));
    if (isTaken(found)) {
        return found;
    }
    // Tiled, among others, drops ".." without following links.
    fs::path lexical = fullPath(joined.lexically_normal());
    return lexical != found && isTaken(lexical) ? lexical : found;
}

std::string storedPath(const fs::path& folder, const fs::path& path) {
    if (path.is_relative()) {
        return toUtf8(path);
    }
    const fs::path target = path.lexically_normal();
    fs::path relative = target.lexically_relative(fullPath(folder));
    if (fullPath(folder / relative) != fullPath(target)) {
        // The way up from the folder leads through a link.
        relative = (realPath(target.parent_path()) / target.filename())
                       .lexically_relative(realPath(folder));
    }
    return toUtf8(relative.empty() ? path : relative);
}

bool liesIn(const fs::path& file, const fs::path& folder) {
    const fs::path way = file.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

fs::path mainFileOf(const fs::path& project) {
    std::error_code ignored;
    return fs::is_directory(project, ignored) ? project / "maps" : project;
}

} // namespace tilestride
