#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/output/file_stamps.h"

#include <set>

namespace tilestride {

/// Where unsaved work belongs.
struct WorkOrigin {
    std::string name;
    /// The project's own file, or the one it was imported from. Empty for a new project.
    std::filesystem::path file;
    /// The ids of the levels and prefabs that the file had, which tell deleted ones from new ones.
    std::set<std::string> parts;

    friend bool operator==(const WorkOrigin&, const WorkOrigin&) = default;
};

/// Unsaved work, kept as an ordinary project in a folder of its own. For one thread at a time.
class RecoveryCopy {
public:
    explicit RecoveryCopy(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// All or nothing, and only the files that differ from the last time. `stored` is what the
    /// project's own files held when they were last read or saved, if it has any.
    Result<> write(const Project& project, const WorkOrigin& origin,
                   const std::optional<Project>& stored);
    void remove();

    /// False if the first `write` or a `remove` was cut short.
    bool isWhole() const;
    /// Nothing if it has no file.
    std::optional<std::filesystem::file_time_type> lastChange() const;
    Result<WorkOrigin> readOrigin() const;
    std::filesystem::path projectFile() const { return m_folder / "copy.stride"; }

    /// The version that `work`, read from `projectFile`, grew from: the base for merging it with
    /// `saved`, which the files of `origin` hold now.
    Project readBase(const Project& work, const Project& saved, const WorkOrigin& origin) const;

private:
    struct Written {
        Project project;
        FileStamps stamps;
    };

    static Result<> update(const std::filesystem::path& file, const Project& project,
                           std::optional<Written>& written);
    std::filesystem::path originFile() const { return m_folder / "origin.json"; }
    /// The stored project, but of its levels and prefabs only those that the work has changed.
    std::filesystem::path baseFile() const { return m_folder / "base.stride"; }

    std::filesystem::path m_folder;
    std::optional<WorkOrigin> m_origin;
    std::optional<Written> m_work;
    std::optional<Written> m_base;
};

std::set<std::string> partIdsOf(const Project& project);

} // namespace tilestride
