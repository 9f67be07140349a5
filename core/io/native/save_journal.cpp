#include "core/io/native/save_journal.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/read_error.h"
#include "core/io/json/json_cursor.h"

namespace tilestride {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view savingTag = "saving";

struct Journal {
    std::vector<fs::path> replace;
    std::vector<fs::path> remove;
};

std::string journalText(const ProjectLayout& layout, const FileChanges& changes) {
    Json journal = Json::object();
    journal.add("replace", {Json::Array{}});
    journal.add("remove", {Json::Array{}});
    for (const auto& [path, bytes] : changes.writes) {
        journal.at("replace").items().push_back({storedPath(layout.folder, path)});
    }
    for (const fs::path& path : changes.removals) {
        journal.at("remove").items().push_back({storedPath(layout.folder, path)});
    }
    return printJson(journal);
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

Result<> stageChanges(const ProjectLayout& layout, const FileChanges& changes) {
    for (const auto& [path, bytes] : changes.writes) {
        std::error_code code;
        if (path != layout.file) {
            fs::create_directory(path.parent_path(), code);
        }
        if (code) {
            const std::string cause = "its folders cannot be made: " + lowercased(code.message());
            return failure({layout.file, {}, cause});
        }
        if (auto staged = stageFile(path, savingTag, bytes); !staged) {
            return staged;
        }
    }
    return writeFileAtomically(layout.journal, journalText(layout, changes));
}

} // namespace

Result<> applyChanges(const ProjectLayout& layout, const FileChanges& changes) {
    if (changes.writes.empty() && changes.removals.empty()) {
        return {};
    }
    if (auto staged = stageChanges(layout, changes); !staged) {
        for (const auto& [path, bytes] : changes.writes) {
            std::error_code ignored;
            fs::remove(stagedPath(path, savingTag), ignored);
        }
        return staged;
    }
    return finishSave(layout);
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
    Result<> result;
    for (const fs::path& path : journal->replace) {
        // One that is no longer staged is in place already.
        if (result && (fs::exists(stagedPath(path, savingTag), code) || code)) {
            result = commitStagedFile(path, savingTag);
        }
    }
    for (const fs::path& path : journal->remove) {
        result = result.and_then([&] { return removeFile(path); });
    }
    return result.and_then([&] { return removeFile(layout.journal); });
}

} // namespace tilestride
