#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/output/output.h"

namespace tilestride {

/// A kind of project that is edited in place. Opening, saving, watching and recovery know a
/// project's files only through this. Each call names the project by its main file.
class Storage {
public:
    virtual ~Storage() = default;

    /// `previous` is the project as it was open, if it was. What has not changed stays equal to it.
    virtual Result<OpenedProject> load(const std::filesystem::path& file, const Progress& progress,
                                       const Project* previous) const = 0;
    /// Changes all the files that differ, or none, and only as the output's guard allows.
    /// `previous` is what was last read from these files or saved to them, if that is known.
    virtual Result<> save(const Project& project, const Output& output,
                          const Project* previous) const = 0;

    /// False for files of so early a version that they are only read.
    virtual bool canSave(const Project& /*project*/) const { return true; }
    /// Completes an edit as the files need it, such as with a number for each new part. What is
    /// saved must have been through this.
    virtual void conform(const std::filesystem::path& /*file*/, const Project& /*before*/,
                         Project& /*draft*/) const {}
    /// Names what saving would keep where the user's game does not look.
    virtual Result<std::vector<std::string>> unseen(const std::filesystem::path& /*file*/,
                                                    const Project& /*project*/,
                                                    const Project& /*previous*/) const {
        return {};
    }

    /// Those that hold the project now, the main one first even if it is gone.
    virtual std::vector<std::filesystem::path> files(const std::filesystem::path& file,
                                                     const Project& project) const = 0;
    /// Those in which any new file would be taken for a part of the project.
    virtual std::vector<std::filesystem::path> folders(const std::filesystem::path& file) const = 0;
    /// Whether a save has begun to put its files in place, and has not ended.
    virtual bool isBeingSaved(const std::filesystem::path& file) const = 0;

    /// Of every file whose change calls for loading again.
    virtual FileStamps stamps(const std::filesystem::path& file, const Project& project) const {
        return FileStamps(files(file, project));
    }
};

} // namespace tilestride
