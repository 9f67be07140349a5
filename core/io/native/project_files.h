#pragma once

#include "core/io/storage/storage.h"

namespace tilestride {

/// Reads `NAME.stride` and the levels and prefabs in the folders beside it, after finishing any
/// save that was cut short. A broken level or prefab file is left out, and noted as `unread`.
Result<OpenedProject> loadProject(const std::filesystem::path& path, const Progress& progress = {});

/// Changes all the files that differ, or none, and only as the output's guard allows. Files that
/// cannot be read as levels or prefabs are left alone.
///
/// `previous` is what was last read from these files or saved to them. A level or prefab that has
/// come since, by a pull say, was not deleted here, and so stays. If the guard trusts the stamps of
/// that moment, files that have changed neither on disk nor in the project cost no time.
Result<> saveProject(const Project& project, const Output& output,
                     const Project* previous = nullptr);

class StrideStorage final : public Storage {
public:
    Result<OpenedProject> load(const std::filesystem::path& file, const Progress& progress,
                               const Project* /*previous*/) const override {
        return loadProject(file, progress);
    }
    Result<> save(const Project& project, const Output& output,
                  const Project* previous) const override {
        return saveProject(project, output, previous);
    }
    std::vector<std::filesystem::path> files(const std::filesystem::path& file,
                                             const Project& project) const override;
    std::vector<std::filesystem::path> folders(const std::filesystem::path& file) const override;
    bool isBeingSaved(const std::filesystem::path& file) const override;
};

} // namespace tilestride
