#pragma once

#include "core/io/file/progress.h"
#include "core/io/file/text_stream.h"
#include "core/io/output/write_guard.h"

namespace tilestride {

/// Where an export or a picture goes: one file, and those that it needs beside it. All are written
/// or none, and only as the guard allows.
class Output {
public:
    /// A file that the user has just named.
    Output(std::filesystem::path file);
    Output(std::filesystem::path file, WriteGuard guard, Progress progress = {});

    const std::filesystem::path& file() const { return m_file; }
    WriteGuard& guard() { return m_guard; }
    const WriteGuard& guard() const { return m_guard; }
    const Progress& progress() const { return m_progress; }

    /// Dry run: `write` generates the content and discards it, so a writer only reports its losses.
    void rehearse() { m_isRehearsal = true; }

    /// Whether the side file can be written at that path without asking the user.
    bool hasRoomFor(const std::filesystem::path& sideFile, std::string_view bytes) const;
    /// Its folder is made if it is missing.
    void addSideFile(const std::filesystem::path& path, std::string bytes);

    /// `content` may throw a `ReadError`.
    Result<> write(const TextSource& content) const;

private:
    struct SideFile {
        std::filesystem::path path;
        std::string bytes;
    };

    Result<> checkNoSourceIsReplaced() const;
    Result<> checkNothingIsLost(Checksum content) const;
    Result<> writeToDisk(const TextSource& content) const;

    std::filesystem::path m_file;
    WriteGuard m_guard;
    Progress m_progress;
    std::vector<SideFile> m_sideFiles;
    bool m_isRehearsal = false;
};

} // namespace tilestride
