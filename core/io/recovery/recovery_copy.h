#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/native/file_stamps.h"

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

    /// All or nothing, and only the files that differ from the last time.
    Result<> write(const Project& project, const WorkOrigin& origin);
    void remove();

    /// False if the first `write` or a `remove` was cut short.
    bool isWhole() const;
    Result<WorkOrigin> readOrigin() const;
    std::filesystem::path projectFile() const { return m_folder / "copy.stride"; }

private:
    struct Written {
        Project project;
        WorkOrigin origin;
        FileStamps stamps;
    };

    std::filesystem::path originFile() const { return m_folder / "origin.json"; }

    std::filesystem::path m_folder;
    std::optional<Written> m_written;
};

std::set<std::string> partIdsOf(const Project& project);

/// `recovered`, and the levels and prefabs of `saved` that are not among the `known` parts: those
/// came after the copy was made, and saving must not take them for deleted.
Project withNewParts(Project recovered, const Project& saved, const std::set<std::string>& known);

/// When any file of the project last changed. Nothing if there is none.
std::optional<std::filesystem::file_time_type> lastChangeOf(const std::filesystem::path& project);

} // namespace tilestride
