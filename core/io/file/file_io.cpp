#include "core/io/file/file_io.h"

#include "core/base/hash.h"
#include "core/base/id.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folder_sync.h"
#include "core/io/file/read_error.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <numeric>
#include <tuple>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/mman.h>
#include <unistd.h>

#include <ranges>
#endif

namespace tilestride {

namespace fs = std::filesystem;

namespace {

std::error_code lastSystemError() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

tl::unexpected<Error> cannotRead(const fs::path& path, std::error_code code) {
    if (code == std::errc::no_such_file_or_directory) {
        return failure({path, {}, "the file does not exist"});
    }
    return failure({path, {}, "it cannot be read: " + lowercased(code.message())});
}

tl::unexpected<Error> cannotWrite(const fs::path& path, std::error_code code) {
    const bool noFolder = code == std::errc::no_such_file_or_directory;
    const std::string why = noFolder ? "its folder does not exist" : lowercased(code.message());
    return failure({path, {}, "it cannot be written: " + why});
}

/// Unlike `canonical`, this also follows a link to a file that is yet to be made.
fs::path linkTarget(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code code;
    for (int hop = 0; hop < mostLinks && fs::is_symlink(path, code); ++hop) {
        path = path.parent_path() / fs::read_symlink(path, code);
    }
    return path;
}

#ifdef _WIN32
std::FILE* openForWriting(const fs::path& path) {
    return _wfopen(path.c_str(), L"wbx");
}
bool syncFile(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
#else
std::FILE* openForWriting(const fs::path& path) {
    return std::fopen(path.c_str(), "wbx");
}
bool syncFile(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
#endif

/// Most of the time that reading a large file takes goes on being given memory, a page at a time.
std::string zeroBytes(std::size_t size) {
    std::string bytes;
    bytes.reserve(size);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 << 20;
    void* start = bytes.data();
    if (std::size_t room = size; std::align(hugePage, hugePage, start, room)) {
        madvise(start, room, MADV_HUGEPAGE);
    }
#endif
    bytes.resize(size);
    return bytes;
}

/// Failures name `target`, which the new file is to replace.
Result<> writeNewFile(const fs::path& path, const TextSource& source, const fs::path& target) {
    const auto closeFile = [](std::FILE* file) { std::fclose(file); };
    std::unique_ptr<std::FILE, decltype(closeFile)> file(openForWriting(path));
    if (!file) {
        return cannotWrite(target, lastSystemError());
    }
    // Not every file system has permissions.
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
        fs::permissions(path, old.permissions(), ignored);
    }
    std::error_code code;
    const Result<bool> written = catchReadErrors(target, [&] {
        source([&](std::string_view bytes) {
            if (!code && !bytes.empty() &&
                std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
                code = lastSystemError();
            }
        });
        return !code && std::fflush(file.get()) == 0 && syncFile(file.get()) &&
               std::fclose(file.release()) == 0;
    });
    if (!written) {
        return failure(written.error());
    }
    return *written ? Result<>() : cannotWrite(target, code ? code : lastSystemError());
}

Result<> stageText(const fs::path& path, std::string_view tag, const TextSource& source) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return failure({path, {}, "it cannot be written: it is a folder or a device, not a file"});
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return failure({path, {}, "it cannot be written: it is read-only"});
    }
    const fs::path staged = stagedPath(path, tag);
    fs::remove(staged, ignored);
    if (Result<> written = writeNewFile(staged, source, path); !written) {
        fs::remove(staged, ignored);
        return written;
    }
    return {};
}

/// A name near the longest that a file may have leaves no room for a tag.
std::string shortenedName(const std::string& name) {
    constexpr std::size_t longest = 200;
    if (name.size() <= longest) {
        return name;
    }
    const auto mix = [](std::uint64_t hash, unsigned char byte) { return mixHash(hash, byte); };
    return std::to_string(std::accumulate(name.begin(), name.end(), std::uint64_t{0}, mix));
}

/// The files are in place whether or not this succeeds, and a failure would say that they are not.
void syncFoldersOf(const std::vector<FileContent>& files) {
    std::set<fs::path> folders;
    for (const FileContent& file : files) {
        folders.insert(linkTarget(file.path).parent_path());
    }
    std::ignore = syncFolders(folders);
}

using WriterTag = Id<struct Writer>;

/// Removes what a killed program had staged for these files.
void removeAbandonedFiles(const std::vector<FileContent>& files) {
    std::set<fs::path> untagged;
    std::set<fs::path> folders;
    for (const FileContent& file : files) {
        const fs::path staged = stagedPath(folderOf(file.path) / file.path.filename(), "tag");
        untagged.insert(staged.parent_path() / staged.stem());
        folders.insert(staged.parent_path());
    }
    for (const fs::path& folder : folders) {
        std::error_code code;
        for (fs::directory_iterator entry(folder, code), end; entry != end; entry.increment(code)) {
            if (untagged.contains(folder / entry->path().stem()) &&
                WriterTag::parse(toUtf8(entry->path().extension()).erase(0, 1))) {
                std::error_code ignored;
                fs::remove(entry->path(), ignored);
            }
        }
    }
}

} // namespace

Result<std::string> readFile(const fs::path& path) {
    std::error_code code;
    const fs::file_status status = fs::status(path, code);
    if (code) {
        return cannotRead(path, code);
    }
    if (!fs::is_regular_file(status)) {
        const bool folder = fs::is_directory(status);
        return failure(
            {path, {}, folder ? "it is a folder, not a file" : "it is not a plain file"});
    }
    const auto size = fs::file_size(path, code);
    if (code) {
        return cannotRead(path, code);
    }
    if (size > limits::fileBytes) {
        const std::string limit = std::to_string(limits::fileBytes >> 20);
        return failure({path, {}, "it is larger than the limit of " + limit + " MiB"});
    }
    errno = 0;
    std::ifstream stream(path, std::ios::binary);
    std::string bytes = zeroBytes(size);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return cannotRead(path, lastSystemError());
    }
    return bytes;
}

fs::path stagedPath(const fs::path& path, std::string_view tag) {
    fs::path target = linkTarget(path);
    const std::string name =
        "." + shortenedName(toUtf8(target.filename())) + "." + std::string(tag);
    return target.replace_filename(pathFromUtf8(name));
}

Result<> stageFile(const fs::path& path, std::string_view tag, std::string_view bytes) {
    return stageText(path, tag, sourceOf(bytes));
}

Result<> commitStagedFile(const fs::path& path, std::string_view tag) {
    const fs::path target = linkTarget(path);
    std::error_code code;
    fs::rename(stagedPath(path, tag), target, code);
    if (code) {
        return cannotWrite(path, code);
    }
    return {};
}

Result<> writeFileAtomically(const fs::path& path, std::string_view bytes) {
    return writeFilesTogether({{path, sourceOf(bytes)}});
}

Result<> writeFilesTogether(const std::vector<FileContent>& files,
                            const std::function<Result<>()>& lastStep) {
    const std::string tag = IdSource().next<WriterTag>().toString();
    removeAbandonedFiles(files);
    Result<> result;
    for (const FileContent& file : files) {
        result = result.and_then([&] { return stageText(file.path, tag, file.content); });
    }
    if (result && lastStep) {
        result = lastStep();
    }
    for (const FileContent& file : std::views::reverse(files)) {
        result = result.and_then([&] { return commitStagedFile(file.path, tag); });
        if (!result) {
            std::error_code ignored;
            fs::remove(stagedPath(file.path, tag), ignored);
        }
    }
    syncFoldersOf(files);
    return result;
}

} // namespace tilestride
