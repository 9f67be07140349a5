#include "core/base/text.h"
#include "core/model/entity_view.h"
#include "core/solve/problems/validators.h"

namespace tilestride {
namespace {

bool isWithinLimit(const Value& value, const FieldLimit& limit) {
    if (const auto* list = value.as<ListValue>()) {
        return std::ranges::all_of(*list,
                                   [&](const Value& item) { return isWithinLimit(item, limit); });
    }
    const std::optional<double> number = value.number();
    return !number || (limit.least <= *number && *number <= limit.most);
}

void checkFields(const Properties& properties, const std::vector<FieldLimit>& limits,
                 const ProblemPlace& place, Findings& findings) {
    for (const FieldLimit& limit : limits) {
        if (const Value* value = properties.find(limit.name);
            value && !isWithinLimit(*value, limit)) {
            findings.add({Severity::Warning,
                          "out-of-limits",
                          {translatable(R"(The property "%1" is beyond its limits)"), {limit.name}},
                          place});
        }
    }
}

} // namespace

void checkLimits(const Project& project, const Level& level, Findings& findings) {
    checkFields(level.properties, project.levelFields.limits, {level.id}, findings);
    std::map<PrefabId, int> counts;
    forEachDrawnEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        const Prefab* prefab = project.prefabs.find(entity.prefab);
        if (!prefab || (prefab->limits.empty() && prefab->mostPerLevel == 0)) {
            return;
        }
        const ProblemPlace place = placed.isPlane
                                       ? ProblemPlace{level.id, placed.parent}
                                       : ProblemPlace{level.id, placed.layer->id, entity.id};
        checkFields(entity.properties, prefab->limits, place, findings);
        if (prefab->mostPerLevel > 0 && counts[prefab->id]++ == prefab->mostPerLevel) {
            findings.add({Severity::Warning,
                          "too-many",
                          {translatable(R"(A level may have at most %2 of "%1")"),
                           {prefab->name, std::to_string(prefab->mostPerLevel)}},
                          place});
        }
    });
}

} // namespace tilestride
