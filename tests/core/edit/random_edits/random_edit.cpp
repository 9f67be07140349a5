#include "tests/core/edit/random_edits/random_edit.h"

#include <QtGlobal>

namespace tilestride::test {

namespace {

RandomEdits& registry() {
    static RandomEdits edits;
    return edits;
}

} // namespace

Level& RandomDraft::anyLevel() const {
    return *project.levels.edit(dice.pick(project.levels).id);
}

std::vector<EntityId> RandomDraft::someEntities(const Level& level) const {
    std::vector<EntityId> chosen;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
        if (dice.oneIn(3)) {
            chosen.push_back(entity.id);
        }
    });
    return chosen;
}

bool registerRandomEdits(RandomEdits edits) {
    registry().merge(edits);
    if (!edits.empty()) {
        qFatal("Two random edits are named \"%s\"", edits.begin()->first.c_str());
    }
    return true;
}

const RandomEdits& randomEdits() {
    return registry();
}

} // namespace tilestride::test
