#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Copies the assets that something uses into another project, unless they are already there, and
/// remaps the references to them.
class AssetImporter {
public:
    AssetImporter(const Project& source, Project& target, IdSource& ids)
        : m_source(source), m_target(target), m_ownSheets(target.sheets), m_ids(ids) {}

    void import(Stamp& stamp);
    void import(Entity& entity);
    /// These two give the sheet's id in the target; the second none unless it is there already.
    SheetId import(SheetId id);
    SheetId counterpartOf(SheetId id) const;

private:
    /// Returns the sheet's id in the target project.
    SheetId importSheet(SheetId id);
    void importClip(ClipId id);
    void importPrefab(PrefabId id);
    void import(Components& components);
    void import(Properties& properties);
    void import(Value& value);
    /// Remaps the references inside imported assets, importing their dependencies in turn.
    void finish();

    const Project& m_source;
    Project& m_target;
    /// The target's sheets from before the import.
    Collection<Tilesheet> m_ownSheets;
    IdSource& m_ids;
    std::map<SheetId, SheetId> m_sheets;
    /// A queue rather than recursion: sheets, clips and classes can form chains of any length.
    std::vector<std::function<void()>> m_pending;
};

} // namespace tilestride
