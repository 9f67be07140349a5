#include "core/edit/find/outline_parts.h"

#include "core/edit/ops/level_ops.h"
#include "core/edit/ops/prefab_ops.h"

namespace tilestride {

std::optional<Searchable> partOf(const Project& project, const OutlineRow& row) {
    using Kind = OutlineRow::Kind;
    if (const Prefab* prefab = project.prefabs.find({row.id}); prefab && row.kind == Kind::Prefab) {
        return searchable(*prefab);
    }
    if (const Tilesheet* sheet = project.sheets.find({row.id}); sheet && row.kind == Kind::Tile) {
        return searchable(sheet->tile(row.tile));
    }
    const Level* level = project.levels.find(row.level);
    if (!level || row.kind == Kind::Level) {
        return level ? std::optional(searchable(*level)) : std::nullopt;
    }
    if (const Layer* layer = row.kind == Kind::Layer ? findLayer(*level, {row.id}) : nullptr) {
        return searchable(*level, *layer);
    }
    if (const Layer* layer = row.kind == Kind::Entity ? layerOfEntity(*level, {row.id}) : nullptr) {
        return searchable(project, *level, *layer, *findEntity(*level, {row.id}));
    }
    return std::nullopt;
}

std::string ownNameOf(const Project& project, const OutlineRow& row) {
    const std::optional<Searchable> part = partOf(project, row);
    return part ? std::string(part->name) : row.folder.substr(row.folder.rfind('/') + 1);
}

void renamePart(Project& project, const OutlineRow& row, const std::string& name) {
    using Kind = OutlineRow::Kind;
    if (row.kind == Kind::Folder) {
        const std::size_t slash = row.folder.rfind('/');
        const std::string above = slash == std::string::npos ? "" : row.folder.substr(0, slash);
        renameLevelFolder(project, row.folder,
                          above + (above.empty() || name.empty() ? "" : "/") + name);
    } else if (!partOf(project, row) || (name.empty() && row.kind != Kind::Entity)) {
        return;
    } else if (row.kind == Kind::Prefab) {
        renamePrefab(project, {row.id}, name);
    } else if (row.kind == Kind::Level) {
        project.levels.edit(row.level)->name = name;
    } else if (row.kind == Kind::Layer) {
        editLayer(*project.levels.edit(row.level), {row.id})->name = name;
    } else if (row.kind == Kind::Entity) {
        editEntity(*project.levels.edit(row.level), {row.id})->name = name;
    }
}

void goToPart(Workspace& workspace, const OutlineRow& row) {
    using Kind = OutlineRow::Kind;
    if (!partOf(workspace.project(), row)) {
        return;
    }
    workspace.previewLevel(row.level);
    if (row.kind == Kind::Level) {
        workspace.subject.set(Subject::Level);
    } else if (row.kind == Kind::Layer) {
        workspace.layer.set({row.id});
        workspace.subject.set(Subject::Layer);
    } else if (row.kind == Kind::Entity) {
        workspace.selectedEntities.set({EntityId{row.id}});
        workspace.subject.set(Subject::Entities);
    } else if (row.kind == Kind::Prefab) {
        workspace.prefab.set({row.id});
        workspace.subject.set(Subject::Prefab);
    } else {
        workspace.sheet.set({row.id});
        workspace.selectedTiles.set(Region(Rect::at(row.tile, {1, 1})));
        workspace.subject.set(Subject::Tiles);
    }
}

EntitiesByLevel entitiesAmong(std::span<const OutlineRow* const> rows) {
    EntitiesByLevel entities;
    for (const OutlineRow* row : rows) {
        if (row->kind == OutlineRow::Kind::Entity) {
            entities[row->level].push_back({row->id});
        }
    }
    return entities;
}

} // namespace tilestride
