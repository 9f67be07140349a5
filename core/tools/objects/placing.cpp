#include "core/tools/objects/placing.h"

#include "core/edit/ops/entity_ops.h"
#include "core/model/built_in_prefabs.h"

namespace tilestride {

std::optional<Placing> Placing::of(const Workspace& workspace, PrefabId prefab) {
    const Level* level = workspace.currentLevel();
    if (!level) {
        return std::nullopt;
    }
    Project project = workspace.project();
    ensureBuiltInPrefab(project, prefab, level->cellSize);
    const Prefab* found = project.prefabs.find(prefab);
    if (!found) {
        return std::nullopt;
    }
    Placing placing{*found, {.prefab = prefab}};
    if (const auto placed = layerForEntities(*level, *workspace.layer)) {
        placing.layer = placed->layer->id;
        placing.offset = placed->style.offset;
    }
    return placing;
}

void Placing::standIn(const RectF& cell) {
    const RectF bounds = placed().bounds();
    const double left = cell.x + std::floor((cell.width - bounds.width) / 2);
    entity.position = entity.position + Vec2{left - bounds.x, cell.bottom() - bounds.bottom()};
}

void Placing::stretchOver(const RectF& box) {
    if (const auto toLocal = placed().transform().inverted()) {
        resizeEntity(entity, &prefab, toLocal->mapBounds(box));
    }
}

EntityOverlay Placing::overlay() const {
    EntityOverlay shown{entity, offset};
    shown.entity.components = placed().view.components();
    return shown;
}

void Placing::commit(Workspace& workspace, const char* label) const {
    IdSource& ids = workspace.document.ids();
    Entity added = entity;
    added.id = entity.id ? entity.id : ids.next<EntityId>();
    workspace.document.edit(label, [&](Project& draft) {
        ensureBuiltInPrefab(draft, entity.prefab, workspace.currentLevel()->cellSize);
        Level& level = *draft.levels.edit(*workspace.level);
        if (Entity* existing = editEntity(level, added.id)) {
            existing->position = added.position;
        } else {
            addEntity(level, layer ? layer : ids.next<LayerId>(), added);
        }
    });
    workspace.selectedEntities.set({added.id});
}

} // namespace tilestride
