#pragma once

#include "core/anim/time.h"
#include "core/model/project.h"

namespace tilestride {

/// One entity's reference to another, from middle to middle in the level's pixels.
struct EntityLink {
    EntityId source;
    Vec2 from;
    Vec2 to;
};

/// Of properties and fields, nested ones too, between entities on layers that are shown.
std::vector<EntityLink> entityLinks(const Project& project, const Level& level,
                                    Time motionTime = {});

} // namespace tilestride
