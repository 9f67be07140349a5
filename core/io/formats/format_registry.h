#pragma once

#include "core/io/output/export_options.h"
#include "core/io/storage/storage.h"

#include <deque>

namespace tilestride {

/// What a format's files take from a project.
enum class Holds { Levels, OneLevel, Clips, OneClip };

/// A kind of file that Tilestride opens or writes.
struct Format {
    /// As `--format` takes it.
    std::string_view name;
    /// Translatable.
    const char* description = "";
    /// In lower case, with the dot; the usual one first. Several formats may share one. The format
    /// that has none reads folders.
    std::vector<std::string_view> endings;
    /// What claims a file whose ending is shared or unknown, as `findContentMark` spells it:
    /// "layers", "type=map", "<map". The first mark in the file that any format lists decides.
    std::vector<std::string_view> marks;

    /// Either may be empty. A writer is given only the chosen levels, and returns what it loses.
    std::function<Result<OpenedProject>(const std::filesystem::path&)> read;
    std::function<Result<Warnings>(const Project&, Output&, const ExportOptions&)> write;
    Holds holds = Holds::Levels;
    std::vector<const FormatOption*> options;
    /// In place of `read` and `write`, for a format that is saved rather than exported.
    std::shared_ptr<const Storage> storage;
    /// In place of `read`, for another program's project that can be edited where it is.
    std::shared_ptr<const Storage> inPlace;

    bool holdsClips() const { return holds == Holds::Clips || holds == Holds::OneClip; }
    /// By its ending, whatever the letter case.
    bool matches(const std::filesystem::path& file) const;
};

class FormatRegistry {
public:
    using Formats = std::vector<const Format*>;

    /// Pointers to those that were added before stay valid.
    void add(Format format) { m_formats.push_back(std::move(format)); }

    Formats readable() const;
    Formats writable() const;
    /// Whether some format that can be opened has this ending.
    bool hasReadableEnding(const std::filesystem::path& file) const;
    /// By the file's ending, or by its content where that does not settle it.
    Result<const Format*> readerFor(const std::filesystem::path& file) const;
    /// The format called `name`; without a name, the first with the file's ending.
    Result<const Format*> writerFor(const std::filesystem::path& file, std::string_view name) const;
    /// By the file's ending. Null unless it is a project of our own.
    const Storage* storageOf(const std::filesystem::path& file) const;

    /// Also for another program's project. Null for a file that can only be imported.
    const Storage* storageForOpening(const std::filesystem::path& file) const;

private:
    std::deque<Format> m_formats;
};

} // namespace tilestride
