#include "core/io/recovery/recovery_copy.h"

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
void addNewParts(Collection<T>& parts, const Collection<T>& saved,
                 const std::set<std::string>& known) {
    auto entries = parts.entries();
    for (const auto& entry : saved.entries()) {
        if (!parts.contains(entry.id) && !known.contains(entry.id.toString())) {
            entries.push_back(entry);
        }
    }
    parts = Collection<T>::fromEntries(std::move(entries));
}

} // namespace

Result<> RecoveryCopy::write(const Project& project, const WorkOrigin& origin) {
    // After a failure, nothing is known about the files.
    const std::optional<Written> last = std::exchange(m_written, std::nullopt);
    const auto writeOrigin = [&] {
        const bool isThere = last && last->origin == origin && isTaken(originFile());
        return isThere ? Result<>() : writeFileAtomically(originFile(), originText(origin));
    };
    const auto writeProject = [&] {
        return last ? saveProjectAgain(project, projectFile(), last->project, last->stamps)
                    : saveProject(project, projectFile());
    };
    Result<> result = makeFolders(m_folder).and_then(writeOrigin).and_then(writeProject);
    if (result) {
        m_written = Written{project, origin, FileStamps(projectFile())};
    }
    return result;
}

void RecoveryCopy::remove() {
    m_written.reset();
    std::error_code ignored;
    // First, so that half a copy is never taken for a whole one.
    fs::remove(originFile(), ignored);
    fs::remove_all(m_folder, ignored);
}

bool RecoveryCopy::isWhole() const {
    return isTaken(originFile()) &&
           (isTaken(projectFile()) || isTaken(ProjectLayout(projectFile()).journal));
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

Project withNewParts(Project recovered, const Project& saved, const std::set<std::string>& known) {
    addNewParts(recovered.levels, saved.levels, known);
    addNewParts(recovered.prefabs, saved.prefabs, known);
    return recovered;
}

std::optional<fs::file_time_type> lastChangeOf(const fs::path& project) {
    std::optional<fs::file_time_type> latest;
    const auto consider = [&](const fs::path& file) {
        std::error_code missing;
        if (const auto time = fs::last_write_time(file, missing); !missing) {
            latest = std::max(latest.value_or(time), time);
        }
    };
    const ProjectLayout layout(project);
    consider(layout.file);
    consider(layout.journal);
    for (const fs::path& folder : {layout.levels, layout.prefabs}) {
        if (const auto files = catchReadErrors(folder, [&] { return partFilesIn(folder); })) {
            std::ranges::for_each(*files, consider);
        }
    }
    return latest;
}

} // namespace tilestride
