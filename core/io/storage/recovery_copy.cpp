#include "core/io/storage/recovery_copy.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/folders.h"
#include "core/io/file/read_error.h"
#include "core/io/json/json_cursor.h"
#include "core/io/native/project_files.h"
#include "core/io/native/project_layout.h"

#include <algorithm>
#include <utility>

namespace tilestride {

namespace fs = std::filesystem;

namespace {

std::string originText(const WorkOrigin& origin) {
    Json json = Json::object();
    json.add("name", Json::text(origin.name));
    json.add("file", Json::text(toUtf8(origin.file)));
    json.add("parts", {Json::Array{}});
    for (const std::string& id : origin.parts) {
        json.at("parts").items().push_back(Json::text(id));
    }
    return printJson(json);
}

template <class T>
Collection<T> partsChangedSince(const Collection<T>& stored, const Collection<T>& work) {
    auto entries = stored.entries();
    std::erase_if(entries, [&](const auto& entry) {
        const auto index = work.indexOf(entry.id);
        return index && work.entries()[*index] == entry;
    });
    return Collection<T>::fromEntries(std::move(entries));
}

/// `changed`, and the parts of `work` that the project had and that were left as they were.
template <class T>
Collection<T> withUnchangedParts(const Collection<T>& changed, const Collection<T>& work,
                                 const WorkOrigin& origin) {
    auto entries = changed.entries();
    for (const auto& entry : work.entries()) {
        if (!changed.contains(entry.id) && origin.parts.contains(entry.id.toString())) {
            entries.push_back(entry);
        }
    }
    return Collection<T>::fromEntries(std::move(entries));
}

bool isUntouchedSince(const fs::path& file, std::optional<fs::file_time_type> time) {
    std::error_code missing;
    const auto changed = fs::last_write_time(file, missing);
    return !missing && time && changed <= *time;
}

/// What a file that has changed once held is not known. A blank stands for it, so that the merge
/// finds a clash wherever the two sides differ.
template <class T>
Collection<T> partsAsOf(std::optional<fs::file_time_type> time, const fs::path& folder,
                        const Collection<T>& saved, const Collection<T>& work,
                        const WorkOrigin& origin) {
    std::vector<typename Collection<T>::Entry> entries;
    for (const std::string& name : origin.parts) {
        const auto id = Collection<T>::IdType::parse(name).value_or(decltype(T::id){});
        const auto index = saved.indexOf(id);
        if (index && isUntouchedSince(folder / partFileName(saved[*index].name, name), time)) {
            entries.push_back(saved.entries()[*index]);
        } else if (index || work.contains(id)) {
            T blank;
            blank.id = id;
            entries.push_back({id, 0, Cow<T>(std::move(blank))});
        }
    }
    return Collection<T>::fromEntries(std::move(entries));
}

/// For a copy that does not say what it grew from, as far as the dates of the files tell.
Project baseByDates(std::optional<fs::file_time_type> copied, const Project& work,
                    const Project& saved, const WorkOrigin& origin) {
    const ProjectLayout layout(origin.file);
    Project base = isUntouchedSince(layout.file, copied) ? saved : Project();
    base.levels = partsAsOf(copied, layout.levels, saved.levels, work.levels, origin);
    base.prefabs = partsAsOf(copied, layout.prefabs, saved.prefabs, work.prefabs, origin);
    return base;
}

} // namespace

Result<> RecoveryCopy::write(const Project& project, const WorkOrigin& origin,
                             const std::optional<Project>& stored) {
    const auto writeOrigin = [&] {
        const bool isThere =
            std::exchange(m_origin, std::nullopt) == origin && isTaken(originFile());
        return (isThere ? Result<>() : writeFileAtomically(originFile(), originText(origin)))
            .map([&] { m_origin = origin; });
    };
    const auto writeBase = [&]() -> Result<> {
        if (!stored) {
            return {};
        }
        Project base = *stored;
        base.levels = partsChangedSince(stored->levels, project.levels);
        base.prefabs = partsChangedSince(stored->prefabs, project.prefabs);
        return update(baseFile(), base, m_base);
    };
    // The base comes last: one that is behind loses the latest edit, but one that is ahead would
    // make an edit of what a pull replaced.
    return makeFolders(m_folder)
        .and_then(writeOrigin)
        .and_then([&] { return update(projectFile(), project, m_work); })
        .and_then(writeBase);
}

Result<> RecoveryCopy::update(const fs::path& file, const Project& project,
                              std::optional<Written>& written) {
    // After a failure, nothing is known about the files.
    const std::optional<Written> last = std::exchange(written, std::nullopt);
    // The folder is ours alone.
    WriteGuard guard;
    guard.allowAll();
    guard.trust(last ? last->stamps : FileStamps());
    const Result<> result = saveProject(project, {file, guard}, last ? &last->project : nullptr);
    return result.map([&] { written = Written{project, StrideStorage().stamps(file, project)}; });
}

void RecoveryCopy::remove() {
    m_origin.reset();
    m_work.reset();
    m_base.reset();
    std::error_code ignored;
    // First, so that half a copy is never taken for a whole one.
    fs::remove(originFile(), ignored);
    fs::remove_all(m_folder, ignored);
}

bool RecoveryCopy::isWhole() const {
    return isTaken(originFile()) &&
           (isTaken(projectFile()) || StrideStorage().isBeingSaved(projectFile()));
}

Result<WorkOrigin> RecoveryCopy::readOrigin() const {
    return catchReadErrors(originFile(), [&] {
        const Json json = parseJson(valueOrThrow(readFile(originFile())));
        const JsonCursor root(json);
        WorkOrigin origin{root.member("name").text(), pathFromUtf8(root.member("file").text()), {}};
        root.member("parts").forEachItem(
            [&](const JsonCursor& id) { origin.parts.insert(id.text()); });
        return origin;
    });
}

Project RecoveryCopy::readBase(const Project& work, const Project& saved,
                               const WorkOrigin& origin) const {
    Result<OpenedProject> read = loadProject(baseFile());
    Project base;
    if (read && read->project.unread.empty()) {
        base = std::move(read->project);
        base.levels = withUnchangedParts(base.levels, work.levels, origin);
        base.prefabs = withUnchangedParts(base.prefabs, work.prefabs, origin);
    } else {
        base = baseByDates(lastChange(), work, saved, origin);
    }
    if (!work.unread.empty()) {
        // What a damaged copy lacks was not deleted by the user.
        base.levels.removeIf([&](const Level& each) { return !work.levels.contains(each.id); });
        base.prefabs.removeIf([&](const Prefab& each) { return !work.prefabs.contains(each.id); });
    }
    return base;
}

std::set<std::string> partIdsOf(const Project& project) {
    std::set<std::string> ids;
    for (const Level& level : project.levels) {
        ids.insert(level.id.toString());
    }
    for (const Prefab& prefab : project.prefabs) {
        ids.insert(prefab.id.toString());
    }
    return ids;
}

std::optional<fs::file_time_type> RecoveryCopy::lastChange() const {
    std::vector<fs::path> files = StrideStorage().files(projectFile(), {});
    files.push_back(ProjectLayout(projectFile()).journal);
    return FileStamps(files).lastChange();
}

} // namespace tilestride
