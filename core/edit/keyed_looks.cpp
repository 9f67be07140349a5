#include "core/edit/keyed_looks.h"

#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/motion_ops.h"

namespace tilestride {
namespace {

bool isKeyingLooks(const Workspace& workspace) {
    return *workspace.autoKey && *workspace.subject == Subject::Entities;
}

void forEachLook(const auto& visit) {
    visit(field::opacity, TrackKind::Opacity);
    visit(field::clip, TrackKind::Clip);
}

} // namespace

bool takesKeys(const Entity& entity, Time time) {
    return keyTime(time) > 0 || !entity.motion.tracks.empty();
}

Project withKeyedLooks(const Workspace& workspace, Project project) {
    const auto show = [&](Entity& entity, const Prefab* prefab, Vec2) {
        forEachLook([&]<class T>(Field<T> look, TrackKind kind) {
            const KeyValue value = valueAt({entity, prefab}, kind, *workspace.motionTime);
            if (entity.motion.tracks.contains(kind) && std::holds_alternative<T>(value)) {
                changeField(entity, prefab, look, std::get<T>(value));
            }
        });
    };
    if (isKeyingLooks(workspace)) {
        changeEntities(project, *workspace.level, *workspace.selectedEntities, show);
    }
    return project;
}

Edit keyingLooks(const Workspace& workspace, Edit edit) {
    if (!isKeyingLooks(workspace)) {
        return edit;
    }
    return [&workspace, edit = std::move(edit)](Project& draft) {
        const Project resting = draft;
        const Project shown = withKeyedLooks(workspace, draft);
        draft = shown;
        edit(draft);

        const Time time = *workspace.motionTime;
        const auto key = [&](Entity& entity, const Prefab* prefab, Vec2) {
            const Entity* atRest = findEntity(*resting.levels.find(*workspace.level), entity.id);
            const Entity* asShown = findEntity(*shown.levels.find(*workspace.level), entity.id);
            if (!atRest || !takesKeys(entity, time)) {
                return;
            }
            forEachLook([&]<class T>(Field<T> look, TrackKind kind) {
                const T value = EntityView(entity, prefab).get(look);
                changeField(entity, prefab, look, EntityView(resting, *atRest).get(look));
                if (value != EntityView(shown, *asShown).get(look)) {
                    setKey(entity, prefab, kind, keyTime(time), value);
                }
            });
        };
        changeEntities(draft, *workspace.level, *workspace.selectedEntities, key);
    };
}

} // namespace tilestride
