#pragma once

#include "core/model/project.h"
#include "tests/support/dice.h"

#include <functional>
#include <map>

namespace tilestride::test {

/// What a random edit works with. The project has a level; all else may have been removed.
struct RandomDraft {
    Project& project;
    Dice& dice;
    IdSource& ids;

    Level& anyLevel() const;
    /// None if the level has no such layer.
    template <class Content>
    LayerId anyLayer(const Level& level) const {
        std::vector<LayerId> found;
        for (const PlacedLayer& placed : placedLayers(level)) {
            if (placed.layer->as<Content>()) {
                found.push_back(placed.layer->id);
            }
        }
        return found.empty() ? LayerId{} : dice.pick(found);
    }
    std::vector<EntityId> someEntities(const Level& level) const;
};

/// By name. Each may change nothing at times, but must change something in the course of the test.
using RandomEdits = std::map<std::string, std::function<void(const RandomDraft&)>>;

/// Each topic has a file of its own in this folder, which calls this to initialise a constant.
bool registerRandomEdits(RandomEdits edits);
const RandomEdits& randomEdits();

} // namespace tilestride::test
