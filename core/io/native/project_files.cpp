#include "core/io/native/project_files.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/read_error.h"
#include "core/io/native/row_spelling.h"
#include "core/io/native/save_journal.h"

namespace tilestride {

namespace fs = std::filesystem;

namespace {

constexpr int projectFormat = 1;

/// A project notes in its `foreign` each file that it was opened without. Saving then spares the
/// file even if it has been mended since, when it would look like that of a deleted level.
constexpr std::string_view unreadPrefix = "unread.";

std::string unreadKey(const fs::path& file) {
    return std::string(unreadPrefix) + toUtf8(file.filename());
}

/// `Content` is a project, or the entry of a level or a prefab.
template <class Content>
Result<Content> readProjectFile(const fs::path& file, Warnings& warnings) {
    return catchReadErrors(file, [&] {
        const Json json = parseJson(valueOrThrow(readFile(file)));
        const JsonCursor root(json);
        checkFormatVersion(root, "format", projectFormat);
        const RowSpelling rows;
        Warnings found;
        Content content;
        fromJson(root, {Audience::Editor, folderOf(file), &rows, &found}, content);
        for (Error& warning : found) {
            warning.file = file;
            warnings.push_back(std::move(warning));
        }
        return content;
    });
}

template <class Entry>
fs::path fileOfPart(const fs::path& folder, const Entry& entry) {
    return folder / partFileName(entry.value->name, entry.id.toString());
}

void advanceOrThrow(const Progress& progress) {
    if (!progress.advance()) {
        throw ReadError({}, Progress::cancellation().cause);
    }
}

template <class T>
Collection<T> readParts(const fs::path& folder, OpenedProject& opened, const Progress& progress) {
    using Entry = typename Collection<T>::Entry;
    const auto leaveOut = [&](Error error) {
        opened.project.foreign[unreadKey(error.file)] = {};
        error.cause += " (the project is open without this file, and leaves it as it is)";
        opened.warnings.push_back(std::move(error));
    };
    std::map<typename Collection<T>::IdType, fs::path> sources;
    std::map<typename Collection<T>::IdType, Entry> parts;
    const auto files = partFilesIn(folder);
    progress.beginStage(files.size());
    for (fs::path file : files) {
        const auto entry = readProjectFile<Entry>(file, opened.warnings);
        advanceOrThrow(progress);
        if (!entry) {
            leaveOut(entry.error());
            continue;
        }
        // Of a file and its copy, the one that has the name we would give it wins.
        fs::path& source = sources[entry->id];
        if (source.empty() || file == fileOfPart(folder, *entry)) {
            std::swap(source, file);
            parts[entry->id] = *entry;
        }
        if (!file.empty()) {
            leaveOut({file, "id", "it has the same id as " + toUtf8(source.filename())});
        }
    }
    std::vector<Entry> entries;
    entries.reserve(parts.size());
    for (auto& [id, entry] : parts) {
        entries.push_back(std::move(entry));
    }
    return Collection<T>::fromEntries(std::move(entries));
}

/// Plans to write `content` to `file`, and tells whether that changes it.
template <class Content>
bool planWrite(const Content& content, const fs::path& file, FileChanges& changes) {
    Json header = Json::object();
    header.add("format", Json::integer(projectFormat));
    const RowSpelling rows;
    std::string text = valueOrThrow(catchReadErrors(file, [&] {
        return printJson(toJson(content, {Audience::Editor, folderOf(file), &rows}, header));
    }));
    if (text.size() > limits::fileBytes) {
        throw ReadError({}, "it would be too large to open again", file);
    }
    auto old = readFile(file);
    if (old) {
        // Git may have checked it out with other line ends.
        std::erase(*old, '\r');
        if (*old == text) {
            return false;
        }
    }
    changes.writes[file] = std::move(text);
    return true;
}

template <class T>
void planParts(const Collection<T>& parts, const Collection<T>* previous, const fs::path& folder,
               const Foreign& notes, FileChanges& changes, const Progress& progress) {
    using Entry = typename Collection<T>::Entry;
    std::set<fs::path> unchanged;
    progress.beginStage(parts.size());
    for (const Entry& entry : parts.entries()) {
        if (const fs::path file = fileOfPart(folder, entry); !planWrite(entry, file, changes)) {
            unchanged.insert(file);
        }
        advanceOrThrow(progress);
    }
    for (const fs::path& file : partFilesIn(folder)) {
        if (unchanged.contains(file)) {
            continue;
        }
        Warnings ignored;
        const auto old = readProjectFile<Entry>(file, ignored);
        if (!changes.writes.contains(file)) {
            const bool isOurs =
                old && (!previous || previous->contains(old->id) || parts.contains(old->id));
            if (isOurs && !notes.contains(unreadKey(file))) {
                changes.removals.push_back(file);
            }
        } else if (!old) {
            throw ReadError(old.error().place,
                            old.error().cause + " (saving would overwrite this file: mend it, "
                                                "move it away, or save under another name)",
                            file);
        }
    }
}

} // namespace

Result<> saveProjectWithProgress(const Project& project, const fs::path& path,
                                 const Project* previous, const Progress& progress) {
    const ProjectLayout layout(path);
    const auto plan = [&] {
        FileChanges changes;
        Project stored = project;
        std::erase_if(stored.foreign,
                      [](const auto& note) { return note.first.starts_with(unreadPrefix); });
        planWrite(stored, layout.file, changes);
        planParts(project.prefabs, previous ? &previous->prefabs : nullptr, layout.prefabs,
                  project.foreign, changes, progress);
        planParts(project.levels, previous ? &previous->levels : nullptr, layout.levels,
                  project.foreign, changes, progress);
        return changes;
    };
    return finishSave(layout)
        .and_then([&] { return catchReadErrors(path, plan); })
        .and_then([&](const FileChanges& changes) {
            return progress.commit().and_then([&] { return applyChanges(layout, changes); });
        });
}

Result<OpenedProject> loadProject(const fs::path& path) {
    return loadProjectWithProgress(path, {});
}

Result<OpenedProject> loadProjectWithProgress(const fs::path& path, const Progress& progress) {
    const ProjectLayout layout(path);
    return finishSave(layout).and_then([&] {
        return catchReadErrors(path, [&] {
            OpenedProject opened;
            opened.project = valueOrThrow(readProjectFile<Project>(layout.file, opened.warnings));
            opened.project.prefabs = readParts<Prefab>(layout.prefabs, opened, progress);
            opened.project.levels = readParts<Level>(layout.levels, opened, progress);
            if (opened.project.levels.empty() && opened.warnings.empty()) {
                opened.warnings.push_back(
                    {layout.levels, {}, "the project's levels belong here, but there are none"});
            }
            return opened;
        });
    });
}

Result<> saveProject(const Project& project, const fs::path& path) {
    return saveProjectWithProgress(project, path, nullptr, {});
}

Result<> saveProjectAgain(const Project& project, const fs::path& path, const Project& previous) {
    return saveProjectWithProgress(project, path, &previous, {});
}

} // namespace tilestride
