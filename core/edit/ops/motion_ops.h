#pragma once

#include "core/anim/time.h"
#include "core/model/entity_view.h"
#include "core/model/project.h"

namespace tilestride {

/// Names a key of a level. It may name none.
struct KeyRef {
    EntityId entity;
    TrackKind kind = TrackKind::Position;
    int milliseconds = 0;

    friend auto operator<=>(const KeyRef&, const KeyRef&) = default;
};
using KeySet = std::set<KeyRef>;

/// A key apart from its track.
struct LooseKey {
    EntityId entity;
    TrackKind kind = TrackKind::Position;
    Keyframe key;
};

/// Rounded, and brought into the range that a key's time may have.
int keyTime(Time time);
/// Empty if the motion has no such track.
const Track& trackOf(const Motion& motion, TrackKind kind);
const Keyframe* findKey(const Level& level, const KeyRef& key);
/// Those of `keys` that exist, the earliest first.
std::vector<LooseKey> copyKeys(const Level& level, const KeySet& keys);

/// What the entity has without keys, and what it shows at `time`, as a key would hold them.
KeyValue restingValue(const EntityView& entity, TrackKind kind);
KeyValue valueAt(const EntityView& entity, TrackKind kind, Time time);

/// Sets a key, or the value of the one that is there. A track's first key, if it is later than 0,
/// brings one at 0 with the resting value.
void setKey(Entity& entity, const Prefab* prefab, TrackKind kind, int milliseconds, KeyValue value);
void removeKeys(Level& level, const KeySet& keys);
/// Puts them `shift` milliseconds later, in place of any that are there. The shift is cut short to
/// keep them all in range. Gives their new names.
KeySet placeKeys(Level& level, const std::vector<LooseKey>& keys, int shift);
KeySet moveKeys(Level& level, const KeySet& keys, int shift);
/// `change` may alter a key's value and easing.
void changeKeys(Level& level, const KeySet& keys, const std::function<void(Keyframe&)>& change);

/// Two ways to give an entity `placement` at `time`: by keys there, or by taking its resting
/// placement and all its keys along.
void keyPlacement(Entity& entity, const Prefab* prefab, const Placement& placement, Time time);
void carryPlacement(Entity& entity, const Prefab* prefab, const Placement& placement, Time time);

} // namespace tilestride
