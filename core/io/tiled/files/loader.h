#pragma once

#include "core/base/result.h"
#include "core/io/file/file_changes.h"
#include "core/io/tiled/tiled_map.h"

#include <set>

namespace tilestride::tiled {

/// Reads Tiled's files in whichever syntax their content is, and each tileset and template once.
/// A file that is there but damaged throws a `ReadError` that names it.
class Loader {
public:
    explicit Loader(Warnings& warnings, const FileChanges& disk = onDisk)
        : m_warnings(&warnings), m_disk(&disk) {}

    const FileChanges& disk() const { return *m_disk; }

    Warnings& warnings() const { return *m_warnings; }

    /// With `Map::templates` filled in, and a missing tileset given the map's tile size.
    Map map(const std::filesystem::path& file);
    /// With its `source`; `firstGid` is for the caller to set. A file that is not there is a
    /// warning at `user`, and gives a tileset that is `missing`.
    const Tileset& tileset(const std::filesystem::path& file, const Part& user);
    /// Null, after a warning at `user`, if the file is not there.
    const Template* objectTemplate(const std::filesystem::path& file, const Part& user);
    /// Every file that was asked for.
    const std::set<std::filesystem::path>& files() const { return m_files; }
    void noteFile(const std::filesystem::path& file) { m_files.insert(file); }

private:
    template <class Parse>
    auto readExternal(const std::filesystem::path& file, const Part& user, Parse* xml, Parse* json);
    /// If not, gives the `warning`, in which `{}` stands for the file.
    bool isThere(const std::filesystem::path& file, std::string_view warning, const Part& user);
    void gatherTemplates(Map& map) const;

    Warnings* m_warnings;
    const FileChanges* m_disk;
    std::set<std::filesystem::path> m_files;
    std::map<std::filesystem::path, Tileset> m_tilesets;
    std::map<std::filesystem::path, std::optional<Template>> m_templates;
    /// The tilesets and templates being read, outermost first.
    std::vector<std::filesystem::path> m_reading;
};

} // namespace tilestride::tiled
