#pragma once

#include "core/model/project.h"

namespace tilestride::tiled {

/// Fits values to the project's enum and class types, and passes each reference to an object
/// through `resolve`.
Properties importProperties(const Properties& properties, const ProjectInfo& types,
                            const std::function<EntityId(EntityId)>& resolve);

} // namespace tilestride::tiled
