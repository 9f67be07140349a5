#include "core/io/native/save_journal.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folder_sync.h"
#include "core/io/file/folders.h"
#include "core/io/file/read_error.h"
#include "core/io/json/json_cursor.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace tilestride {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view savingTag = "saving";

struct Journal {
    std::vector<fs::path> replace;
    std::vector<fs::path> remove;
};

std::string journalText(const ProjectLayout& layout, const Journal& journal) {
    const auto listOf = [&](const std::vector<fs::path>& paths) {
        Json list{Json::Array{}};
        for (const fs::path& path : paths) {
            list.items().push_back({storedPath(layout.folder, path)});
        }
        return list;
    };
    Json json = Json::object();
    json.add("replace", listOf(journal.replace));
    json.add("remove", listOf(journal.remove));
    return printJson(json);
}

Journal readJournal(const ProjectLayout& layout) {
    const Json json = parseJson(valueOrThrow(readFile(layout.journal)));
    const JsonCursor root(json);
    const auto pathsIn = [&](std::string_view key) {
        std::vector<fs::path> paths;
        root.member(key).forEachItem([&](const JsonCursor& item) {
            paths.push_back(layout.folder / pathFromUtf8(item.text()));
            if (!layout.owns(paths.back())) {
                item.fail("this is not a file of the project");
            }
        });
        return paths;
    };
    return {pathsIn("replace"), pathsIn("remove")};
}

Result<> removeFile(const fs::path& path) {
    std::error_code code;
    fs::remove(path, code);
    if (code) {
        return failure({path, {}, "it cannot be removed: " + lowercased(code.message())});
    }
    return {};
}

void removeQuietly(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

/// What this save has staged, and what one left that was killed before it had a journal.
void removeStagedFiles(const ProjectLayout& layout, const Journal& journal) {
    std::set<fs::path> staged{stagedPath(layout.file, savingTag),
                              stagedPath(layout.journal, savingTag)};
    for (const fs::path& path : journal.replace) {
        staged.insert(stagedPath(path, savingTag));
    }
    const std::string ending = "." + std::string(savingTag);
    for (const fs::path& folder : {layout.levels, layout.prefabs}) {
        std::error_code code;
        for (fs::directory_iterator entry(folder, code), end; entry != end; entry.increment(code)) {
            const std::string name = toUtf8(entry->path().filename());
            if (name.starts_with('.') && name.ends_with(ending)) {
                staged.insert(entry->path());
            }
        }
    }
    for (const fs::path& path : staged) {
        if (isTaken(path)) {
            removeQuietly(path);
        }
    }
}

std::set<fs::path> parentsOf(const std::vector<fs::path>& paths) {
    std::set<fs::path> folders;
    for (const fs::path& path : paths) {
        folders.insert(path.parent_path());
    }
    return folders;
}

/// A file that is a link is staged beside its target.
std::set<fs::path> foldersChangedBy(const Journal& journal) {
    std::set<fs::path> folders = parentsOf(journal.remove);
    for (const fs::path& path : journal.replace) {
        folders.insert(stagedPath(path, savingTag).parent_path());
    }
    return folders;
}

Result<> makePartFolders(const ProjectLayout& layout, const Journal& journal,
                         std::vector<fs::path>& made) {
    for (const fs::path& folder : parentsOf(journal.replace)) {
        std::error_code code;
        if (folder == layout.folder || fs::is_directory(folder, code)) {
            continue;
        }
        if (fs::create_directory(folder, code)) {
            made.push_back(folder);
        } else if (code == std::errc::no_such_file_or_directory) {
            return failure({layout.file, {}, "it cannot be written: its folder does not exist"});
        } else if (code) {
            const std::string cause = "its folders cannot be made: " + lowercased(code.message());
            return failure({layout.file, {}, cause});
        }
    }
    return {};
}

/// Finds out about a read-only folder while the save can still be given up.
Result<> checkRemovals(const Journal& journal) {
    for (const fs::path& folder : parentsOf(journal.remove)) {
        const fs::path probe = folder / "probe";
        const Result<> tried = stageFile(probe, savingTag, {}).and_then([&] {
            return removeFile(stagedPath(probe, savingTag));
        });
        if (!tried) {
            return failure({folder, {}, tried.error().cause});
        }
    }
    return {};
}

/// All that comes before the journal is in place, which is the point of no return.
Result<> stageChanges(const ProjectLayout& layout, const FileChanges& changes,
                      const Journal& journal) {
    Result<> result = checkRemovals(journal);
    for (const auto& write : changes.writes) {
        result = result.and_then([&] { return stageFile(write.first, savingTag, write.second); });
    }
    std::set<fs::path> folders = foldersChangedBy(journal);
    folders.insert(layout.folder);
    return result
        .and_then(
            [&] { return stageFile(layout.journal, savingTag, journalText(layout, journal)); })
        .and_then([&] { return syncFolders(folders); });
}

Result<> putInPlace(const fs::path& path) {
    const Result<> moved = commitStagedFile(path, savingTag);
    // One that is no longer staged was moved earlier, or just now by a program that is opening it.
    std::error_code code;
    return moved || fs::exists(stagedPath(path, savingTag), code) || code ? moved : Result<>();
}

/// May be cut short and run again any number of times.
Result<> carryOut(const ProjectLayout& layout, const Journal& journal) {
    Result<> result = syncFolders({layout.folder});
    for (const fs::path& path : journal.replace) {
        result = result.and_then([&] { return putInPlace(path); });
    }
    for (const fs::path& path : journal.remove) {
        result = result.and_then([&] { return removeFile(path); });
    }
    return result.and_then([&] { return syncFolders(foldersChangedBy(journal)); });
}

/// With their folder gone, staged files look as if they had been moved, and old ones as if removed.
Result<> checkPresence(const ProjectLayout& layout, const Journal& journal) {
    std::vector<fs::path> expected = journal.replace;
    expected.push_back(layout.file);
    const auto gone = std::ranges::find_if_not(expected, isTaken);
    if (gone != expected.end()) {
        return failure({*gone, {}, "it cannot be written: its folder does not exist"});
    }
    return {};
}

Result<> retireJournal(const ProjectLayout& layout) {
    // If a power cut brought it back, it would put the next save's half-staged files in place.
    return removeFile(layout.journal).map([&] { std::ignore = syncFolders({layout.folder}); });
}

Error unfinished(Error error) {
    error.cause += " (the save is on disk but not yet in place: once this is mended, opening or "
                   "saving the project finishes it)";
    return error;
}

} // namespace

Result<> applyChanges(const ProjectLayout& layout, const FileChanges& changes) {
    Journal journal{{}, changes.removals};
    for (const auto& write : changes.writes) {
        journal.replace.push_back(write.first);
    }
    removeStagedFiles(layout, journal);
    if (journal.replace.empty() && journal.remove.empty()) {
        return {};
    }
    std::vector<fs::path> madeFolders;
    Result<> committed = makePartFolders(layout, journal, madeFolders)
                             .and_then([&] { return stageChanges(layout, changes, journal); })
                             .and_then([&] { return commitStagedFile(layout.journal, savingTag); });
    if (!committed) {
        // A network drive may report a failure for a rename that it has made.
        if (isTaken(layout.journal)) {
            return committed.map_error(unfinished);
        }
        removeStagedFiles(layout, journal);
        std::ranges::for_each(madeFolders, removeQuietly);
        return committed;
    }
    return carryOut(layout, journal)
        .and_then([&] { return checkPresence(layout, journal); })
        .and_then([&] { return retireJournal(layout); })
        .map_error(unfinished);
}

Result<> finishSave(const ProjectLayout& layout) {
    std::error_code code;
    if (!fs::exists(layout.journal, code)) {
        return {};
    }
    const auto journal = catchReadErrors(layout.journal, [&] { return readJournal(layout); });
    if (!journal) {
        return failure(journal.error());
    }
    return carryOut(layout, *journal)
        .and_then([&] { return retireJournal(layout); })
        .map_error(unfinished);
}

} // namespace tilestride
