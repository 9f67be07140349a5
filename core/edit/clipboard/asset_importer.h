#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Brings whatever something uses from one project into another, unless that has it already, and
/// makes the references follow.
class AssetImporter {
public:
    AssetImporter(const Project& source, Project& target, IdSource& ids)
        : m_source(source), m_target(target), m_ownSheets(target.sheets), m_ids(ids) {}

    void import(Stamp& stamp);
    void import(Entity& entity);

private:
    /// Gives its id in the target.
    SheetId importSheet(SheetId id);
    void importClip(ClipId id);
    void importPrefab(PrefabId id);
    void import(Components& components);
    void import(Properties& properties);
    void import(Value& value);
    /// Follows the sheets and clips that have been added, and those that they add in turn.
    void finish();

    const Project& m_source;
    Project& m_target;
    /// Those that the target had at first.
    Collection<Tilesheet> m_ownSheets;
    IdSource& m_ids;
    std::map<SheetId, SheetId> m_sheets;
    /// A queue rather than recursion: sheets, clips and classes can form chains of any length.
    std::vector<std::function<void()>> m_pending;
};

} // namespace tilestride
