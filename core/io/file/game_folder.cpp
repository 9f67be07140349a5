#include "core/io/file/game_folder.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folders.h"

namespace tilestride {

std::filesystem::path gameFolderOf(const std::filesystem::path& projectFile) {
    std::filesystem::path folder = projectFile.empty() ? projectFile : mainFileOf(projectFile);
    return folder.empty() ? folder : folder.replace_extension(".game");
}

Result<> copyGameFolder(const std::filesystem::path& from, const std::filesystem::path& to) {
    const std::filesystem::path source = gameFolderOf(from);
    const std::filesystem::path target = gameFolderOf(to);
    std::error_code ignored;
    if (!std::filesystem::is_directory(source, ignored) || isSameFile(source, target)) {
        return {};
    }
    // Listed first, since the target may lie inside the source.
    std::vector<std::filesystem::path> files;
    try {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source)) {
            if (entry.is_regular_file()) {
                files.push_back(entry.path());
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        return failure({source, {}, error.code().message()});
    }
    for (const std::filesystem::path& file : files) {
        if (Result<> copied = copyKeepingBackup(file, target / file.lexically_relative(source));
            !copied) {
            return copied;
        }
    }
    return {};
}

Result<> writeGameFile(const std::filesystem::path& file, std::string_view bytes) {
    return makeFolders(file.parent_path()).and_then([&] {
        return writeFileAtomically(file, bytes);
    });
}

Result<> copyKeepingBackup(const std::filesystem::path& from, const std::filesystem::path& to) {
    const Result<std::string> bytes = readFile(from);
    if (!bytes) {
        return failure(bytes.error());
    }
    const Result<std::string> inTheWay = readFile(to);
    const Result<> kept = inTheWay && *inTheWay != *bytes ? keepBackupOf(to) : Result<>();
    return kept ? writeGameFile(to, *bytes) : kept;
}

Result<> keepBackupOf(const std::filesystem::path& file) {
    std::error_code error;
    const std::string backup = uniqueName(toUtf8(file) + ".bak", [&](const std::string& name) {
        return std::filesystem::exists(pathFromUtf8(name), error);
    });
    std::filesystem::copy_file(file, pathFromUtf8(backup), error);
    if (error) {
        return failure({file, {}, "no backup could be made: " + error.message()});
    }
    return {};
}

} // namespace tilestride
