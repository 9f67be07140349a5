#pragma once

#include "core/io/file/opened_project.h"

#include <span>

/// Every kind of file that Tilestride opens or writes. A new format is one more row in the table.
namespace tilestride {

struct ExportOptions {
    /// A format's name. Without one, the file's ending decides.
    std::string format;
    /// Leaves out every other level.
    std::optional<LevelId> level;
};

struct Format {
    /// As `--format` takes it.
    std::string_view name;
    /// Translatable.
    const char* description = "";
    /// In lower case, with the dot; the usual one first.
    std::vector<std::string_view> endings;
    /// Either may be null.
    Result<OpenedProject> (*read)(const std::filesystem::path&) = nullptr;
    Result<Warnings> (*write)(const Project&, const std::filesystem::path&) = nullptr;

    /// Whatever the letter case.
    bool matches(const std::filesystem::path& file) const;
};

std::span<const Format> allFormats();
std::vector<const Format*> readableFormats();
std::vector<const Format*> writableFormats();

/// Whether this is a project's own file, which may be saved over, rather than an import.
bool isProjectFile(const std::filesystem::path& file);

/// Reads by the file's ending. Each image that is missing is a warning.
Result<OpenedProject> openFile(const std::filesystem::path& file);

/// If it fails, `file` is as it was.
Result<Warnings> exportFile(const Project& project, const std::filesystem::path& file,
                            const ExportOptions& options = {});

} // namespace tilestride
