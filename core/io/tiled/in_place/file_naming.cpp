#include "core/io/tiled/in_place/file_naming.h"

#include "core/base/text.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_names.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folders.h"
#include "core/io/tiled/export/export_object.h"
#include "core/io/tiled/files/file_texts.h"
#include "core/io/tiled/import/part_keys.h"
#include "core/io/tiled/in_place/file_notes.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/sheets/sheet_notes.h"
#include "core/model/entity_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <string>

namespace tilestride::tiled {

namespace fs = std::filesystem;

namespace {

/// The files of one kind of part, as an edit has left them.
template <class Part>
class FileNames {
public:
    using FileOf = fs::path (*)(const Part&);

    FileNames(const Collection<Part>& before, const Collection<Part>& parts, FileOf fileOf)
        : m_before(before), m_parts(parts), m_fileOf(fileOf) {}

    /// Whether it lacks one, or has that of the part that it is a copy of.
    bool needsFile(const Part& part) const {
        return m_fileOf(part).empty() || isAnothers(m_fileOf(part), part);
    }

    /// That of the last part that has one, and for which `isNear` holds if any does.
    fs::path neighbour(const auto& isNear) const {
        fs::path any;
        for (const Part& part : m_parts | std::views::reverse) {
            if (const fs::path file = m_fileOf(part); file.is_absolute()) {
                if (isNear(part)) {
                    return file;
                }
                any = any.empty() ? file : any;
            }
        }
        return any;
    }

    /// Named after the part, with the folder and the ending of `like`.
    fs::path freeFile(const Part& part, const fs::path& like) const {
        const auto named = [&](const std::string& stem) {
            return like.parent_path() / pathFromUtf8(stem).concat(like.extension().native());
        };
        // A part that is renamed may be getting back the name that it has on disk.
        const bool isNew = !m_before.contains(part.id);
        return named(uniqueName(portableFileName(part.name), [&](const std::string& stem) {
            return isAnothers(named(stem), part) || (isNew && isTaken(named(stem)));
        }));
    }

private:
    bool isAnothers(const fs::path& file, const Part& part) const {
        const std::string wanted = foldedCase(toUtf8(file));
        return std::ranges::any_of(m_parts, [&](const Part& other) {
            return other.id != part.id && foldedCase(toUtf8(m_fileOf(other))) == wanted;
        });
    }

    const Collection<Part>& m_before;
    const Collection<Part>& m_parts;
    FileOf m_fileOf;
};

class FileNamer {
public:
    FileNamer(const TiledRoot& root, const Project& before, Project& draft)
        : m_root(root), m_before(before), m_draft(draft) {}

    void nameMaps() {
        const FileNames<Level> names(m_before.levels, m_draft.levels, mapFileOf);
        for (const Level& level : Collection<Level>(m_draft.levels)) {
            const Level* old = m_before.levels.find(level.id);
            if (old && old->name != level.name && !mapFileOf(level).empty() &&
                m_root.mayMove(mapFileOf(level))) {
                noteMapFile(*m_draft.levels.edit(level.id), names.freeFile(level, mapFileOf(level)),
                            hasOrigin(level, MapOrigin::Added) ? MapOrigin::Added
                                                               : MapOrigin::Made);
            } else if (!old && names.needsFile(level)) {
                const fs::path like = names.neighbour(
                    [&](const Level& other) { return other.folder == level.folder; });
                const fs::path file =
                    names.freeFile(level, like.empty() ? m_root.folder / "map.tmx" : like);
                noteMapFile(*m_draft.levels.edit(level.id), file, MapOrigin::Made);
            }
            if (!old) {
                settle(*m_draft.levels.edit(level.id));
            }
        }
    }

    void nameTilesets() {
        const FileNames<Tilesheet> names(m_before.sheets, m_draft.sheets, sourceOf);
        const bool embeds = !m_before.sheets.empty() &&
                            std::ranges::none_of(m_before.sheets, hasSource) &&
                            !std::ranges::all_of(m_before.sheets, isSpriteSheet);
        for (const Tilesheet& sheet : Collection<Tilesheet>(m_draft.sheets)) {
            const Tilesheet* old = m_before.sheets.find(sheet.id);
            if (old && old != &sheet) {
                followSheet(*old, sheet, names);
            } else if (!old && !embeds && !isSpriteSheet(sheet) && names.needsFile(sheet)) {
                const fs::path like = names.neighbour(
                    [](const Tilesheet& other) { return !standsInForSource(other); });
                const fs::path file =
                    names.freeFile(sheet, like.empty() ? besideMaps(".tsx", ".tsj") : like);
                noteSource(*m_draft.sheets.edit(sheet.id), file);
                noteMade(m_draft.sheets.edit(sheet.id)->foreign);
            }
        }
    }

    void nameTemplates() {
        const FileNames<Prefab> names(m_before.prefabs, m_draft.prefabs, templateFileOf);
        for (const Prefab& prefab : Collection<Prefab>(m_draft.prefabs)) {
            const Prefab* old = m_before.prefabs.find(prefab.id);
            if (old && old != &prefab && isRenamed(*old, prefab, templateFileOf(prefab))) {
                note(m_draft.prefabs.edit(prefab.id)->foreign, notes::templateFile,
                     toUtf8(names.freeFile(prefab, templateFileOf(prefab))));
            } else if (!old && canBeTemplate(prefab) && names.needsFile(prefab)) {
                const fs::path like = names.neighbour([](const Prefab&) { return true; });
                const fs::path file =
                    names.freeFile(prefab, like.empty() ? besideMaps(".tx", ".tj") : like);
                Prefab& made = *m_draft.prefabs.edit(prefab.id);
                note(made.foreign, notes::templateFile, toUtf8(file));
                noteMade(made.foreign);
                Entity instance{.prefab = prefab.id};
                nameAsExported(instance, m_draft);
                made.className = instance.className;
            }
        }
    }

private:
    /// Puts a new level where reading its file will.
    void settle(Level& level) const {
        const fs::path folder = mapFileOf(level).parent_path();
        if (m_root.scans() && level.folder.empty() && folder != m_root.folder &&
            liesIn(folder, m_root.folder)) {
            level.folder = fileKey(m_root.folder, folder);
        }
        if (m_root.kind == TiledRoot::Kind::World && level.world.empty()) {
            level.world = toUtf8(m_root.file.stem());
        }
    }

    fs::path besideMaps(const char* xml, const char* json) const {
        fs::path map = m_draft.levels.empty() ? fs::path() : mapFileOf(m_draft.levels[0]);
        const char* ending = syntaxOf(map) == Syntax::Xml ? xml : json;
        return (map.empty() ? m_root.folder / "map" : map).replace_extension(ending);
    }

    /// Its file follows only if it had the part's name.
    bool isRenamed(const auto& old, const auto& part, const fs::path& file) const {
        return old.name != part.name && toUtf8(file.stem()) == portableFileName(old.name) &&
               (wasMade(part.foreign) || mayMoveSharedFile(m_root, m_draft, file));
    }

    void followSheet(const Tilesheet& old, const Tilesheet& sheet,
                     const FileNames<Tilesheet>& names) {
        fs::path file = sourceOf(old);
        if (!file.empty() && !standsInForSource(old) && isRenamed(old, sheet, file)) {
            file = names.freeFile(sheet, file);
        }
        // The note counts from the image, which may be another now.
        if (!file.empty() && file != sourceOf(sheet)) {
            noteSource(*m_draft.sheets.edit(sheet.id), file);
        }
        for (const auto& [key, tile] : sheet.tiles) {
            const auto nameIn = [&, key = key](const Tilesheet& each) {
                return fmt::format("{} {}", each.name, each.numberOf(key));
            };
            if (const Clip* clip = m_draft.clips.find(tile.clip);
                clip && clip->name == nameIn(old) && clip->name != nameIn(sheet)) {
                m_draft.clips.edit(tile.clip)->name = nameIn(sheet);
            }
        }
    }

    /// Tiled wants a template's tileset in a file of its own.
    bool canBeTemplate(const Prefab& prefab) const {
        const Entity instance;
        const Tilesheet* sheet =
            m_draft.sheets.find(EntityView(instance, &prefab).get(field::tile).sheet);
        return prefab.id.value >= IdSource::reserved && prefab.members.empty() &&
               (!sheet || hasSource(*sheet));
    }

    const TiledRoot& m_root;
    const Project& m_before;
    Project& m_draft;
};

} // namespace

void nameFiles(const TiledRoot& root, const Project& before, Project& draft) {
    FileNamer namer(root, before, draft);
    if (!draft.levels.sharesWith(before.levels)) {
        namer.nameMaps();
    }
    if (!draft.sheets.sharesWith(before.sheets)) {
        namer.nameTilesets();
    }
    if (!draft.prefabs.sharesWith(before.prefabs)) {
        namer.nameTemplates();
    }
}

} // namespace tilestride::tiled
