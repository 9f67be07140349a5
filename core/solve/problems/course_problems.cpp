#include "core/base/text.h"
#include "core/edit/ops/entity_ops.h"
#include "core/play/platformer/stage.h"
#include "core/play/platformer/sweep.h"
#include "core/solve/problems/validators.h"

namespace tilestride {
namespace {

struct CourseParts {
    /// From the bottom up, so play uses the first.
    std::vector<ProblemPlace> spawns;
    std::vector<ProblemPlace> doorsToNowhere;
    bool hasGoal = false;
};

CourseParts partsOfCourse(const Project& project, const Level& level) {
    CourseParts parts;
    forEachDrawnEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        const EntityView view(project, entity);
        const ProblemPlace place{level.id, placed.layer->id, entity.id};
        if (view.has(component::player)) {
            parts.spawns.push_back(place);
            return;
        }
        parts.hasGoal = parts.hasGoal || view.has(component::goal);
        if (view.has(component::door)) {
            const LevelId target = view.get(field::doorLevel);
            parts.hasGoal = parts.hasGoal || project.levels.contains(target);
            if (!target) {
                parts.doorsToNowhere.push_back(place);
            }
        }
    });
    return parts;
}

Fix spawnMove(const ProblemPlace& spawn, const Stage& stage) {
    const Vec2 by = toPixels(nearestRoom({stage}, stage.spawn).corner() - stage.spawn.corner());
    return levelFix(translatable("Move Spawn Clear"), spawn.level,
                    [id = spawn.entity, by](Level& level) { moveEntities(level, {id}, by); });
}

std::optional<Fix> doorLink(const Project& project, const ProblemPlace& door) {
    const std::size_t next = project.levels.indexOf(door.level).value_or(project.levels.size()) + 1;
    if (next >= project.levels.size()) {
        return std::nullopt;
    }
    return levelFix(translatable("Lead to Next Level"), door.level,
                    [id = door.entity, target = project.levels[next].id](Level& level) {
                        if (Entity* entity = editEntity(level, id)) {
                            setField(entity->components, field::doorLevel, target);
                        }
                    });
}

void checkSpawnRoom(const Stage& stage, const ProblemPlace& spawn, Findings& findings) {
    bool isInWall = false;
    Moment{stage}.forEachIn(stage.spawn, [&](const Collider& collider) {
        isInWall = isInWall || collider.role == Role::Solid;
    });
    const bool isBeside =
        stage.spawn.right <= stage.bounds.left || stage.spawn.left >= stage.bounds.right;
    if (isInWall) {
        findings.add({Severity::Error,
                      "spawn-in-wall",
                      {translatable("The spawn is inside something solid")},
                      spawn,
                      spawnMove(spawn, stage)});
    } else if (isBeside || stage.spawn.top >= stage.bounds.bottom) {
        findings.add({Severity::Warning,
                      "spawn-outside",
                      {translatable("The spawn is outside the level")},
                      spawn,
                      isBeside ? std::optional(spawnMove(spawn, stage)) : std::nullopt});
    }
}

void checkSpawns(const Project& project, const Level& level, const CourseParts& parts,
                 Findings& findings) {
    for (std::size_t i = 1; i < parts.spawns.size(); ++i) {
        const auto remove = [id = parts.spawns[i].entity](Level& draft) {
            removeEntities(draft, {id});
        };
        findings.add({Severity::Warning,
                      "extra-spawn",
                      {translatable("This spawn is never used, since the level has another")},
                      parts.spawns[i],
                      levelFix(translatable("Delete Spawn"), level.id, remove)});
    }
    if (const auto stage = buildStage(project, level)) {
        checkSpawnRoom(*stage, parts.spawns.front(), findings);
    }
}

} // namespace

void checkCourse(const Project& project, const Level& level, Findings& findings) {
    const CourseParts parts = partsOfCourse(project, level);
    const bool hasSpawn = !parts.spawns.empty();
    if (!level.lattice.isOrthogonal()) {
        if (hasSpawn) {
            findings.add(
                {Severity::Note,
                 "not-orthogonal",
                 {translatable(
                     "Only an orthogonal level can be played, so this one is not searched")},
                 {level.id}});
        }
        return;
    }
    if (!hasSpawn && !parts.hasGoal) {
        findings.add(
            {Severity::Note,
             "scenery",
             {translatable("There is no spawn and no goal, so the level counts as scenery")},
             {level.id}});
    } else if (!hasSpawn) {
        findings.add({Severity::Error,
                      "no-spawn",
                      {translatable("There is a goal, but no player spawn")},
                      {level.id}});
    } else if (!parts.hasGoal) {
        findings.add({Severity::Error,
                      "no-goal",
                      {translatable("There is no goal, and no door to another level")},
                      {level.id}});
    }
    if (hasSpawn) {
        checkSpawns(project, level, parts, findings);
    }
    for (const ProblemPlace& door : parts.doorsToNowhere) {
        findings.add({Severity::Warning,
                      "door-to-nowhere",
                      {translatable("The door leads to no level")},
                      door,
                      doorLink(project, door)});
    }
    findings.isPlayable = hasSpawn && parts.hasGoal;
}

} // namespace tilestride
