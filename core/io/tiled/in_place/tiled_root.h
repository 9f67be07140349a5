#pragma once

#include "core/io/file/file_changes.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace tilestride::tiled {

/// What the user has opened.
struct TiledRoot {
    enum class Kind { Map, World, Project, Folder };

    TiledRoot(Kind rootKind, const std::filesystem::path& path);

    /// Whether whatever lies in its folders belongs to it.
    bool scans() const { return kind == Kind::Project || kind == Kind::Folder; }
    /// Whether a map may be renamed or deleted with its level.
    bool mayMove(const std::filesystem::path& map) const;

    /// In the order in which people count. Throws `ReadError`.
    std::vector<std::filesystem::path> scannedFiles(const FileChanges& disk) const;

    Kind kind;
    std::filesystem::path file;
    /// The folder itself, or the one that holds the file.
    std::filesystem::path folder;
};

enum class FileKind { Other, Map, World, Tileset, Template };

/// By its ending, and by its content where other programs use that ending too.
FileKind kindOfFile(const std::filesystem::path& file, const FileChanges& disk);

/// Of every file that a project may be made of, in lower case.
inline const std::vector<std::string_view> fileEndings{
    ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project", ".json", ".xml"};

bool hasTiledEnding(const std::filesystem::path& file);

} // namespace tilestride::tiled
