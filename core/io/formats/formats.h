#pragma once

#include "core/io/file/export_options.h"
#include "core/io/file/opened_project.h"
#include "core/io/output/output.h"

#include <span>

/// Every kind of file that Tilestride opens or writes. A new format is one more row in the table.
namespace tilestride {

class GeneratedPictures;

/// What a format's files take from an export.
enum class Holds {
    /// Everything, and images as they are: a sprite file stays one.
    Project,
    /// Every level, for a game.
    Game,
    /// One level, for a game or for Tiled.
    TiledMap,
    /// No images.
    Boards,
};

struct Format {
    /// As `--format` takes it.
    std::string_view name;
    /// Translatable.
    const char* description = "";
    /// In lower case, with the dot; the usual one first. Several formats may share one.
    std::vector<std::string_view> endings;
    /// What claims a file whose ending is shared or unknown, as `findContentMark` spells it:
    /// "layers", "type=map", "<map". The first mark in the file that any format lists decides.
    std::vector<std::string_view> marks;

    /// Any may be null.
    Result<OpenedProject> (*read)(const std::filesystem::path&) = nullptr;
    Result<Warnings> (*write)(const Project&, const Output&, const ExportOptions&) = nullptr;
    Holds holds = Holds::Project;
    /// Before pictures are given files, replaces what the format lacks with what it has.
    Project (*flatten)(Project, GeneratedPictures&, Warnings&) = nullptr;

    /// Whether games load its images, which can then be gathered and extruded.
    bool shipsImages() const { return holds == Holds::Game || holds == Holds::TiledMap; }
    /// By its ending, whatever the letter case.
    bool matches(const std::filesystem::path& file) const;
};

std::span<const Format> allFormats();
std::vector<const Format*> readableFormats();
std::vector<const Format*> writableFormats();

/// Whether this is a project's own file, which may be saved over, rather than an import.
bool isProjectFile(const std::filesystem::path& file);
/// Whether some format that can be opened has this ending.
bool hasReadableEnding(const std::filesystem::path& file);

/// By the file's ending, or by its content where that does not settle it.
Result<const Format*> readerFor(const std::filesystem::path& file);
/// The format called `name`; without a name, the first with the file's ending.
Result<const Format*> writerFor(const std::filesystem::path& file, std::string_view name);

/// Missing images are not among its warnings: see `missingImages`.
Result<OpenedProject> readProject(const std::filesystem::path& file);
/// As `readProject`, and each image that is missing is a warning.
Result<OpenedProject> openFile(const std::filesystem::path& file);

/// The warnings list all that the export leaves out or changes. If it fails, every file is as it
/// was. It never replaces one of the project's images.
Result<Warnings> exportFile(const Project& project, Output output,
                            const ExportOptions& options = {});

} // namespace tilestride
