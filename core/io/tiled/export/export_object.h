#pragma once

#include "core/io/tiled/export/export_context.h"
#include "core/model/entity_view.h"

namespace tilestride::tiled {

/// With all that it has from its prefab, and without an id.
Object exportObject(const EntityView& entity, const Grid& grid, ExportContext& context);

/// Gives an entity that is new to Tiled the class and the name that its object will have.
void nameAsExported(Entity& entity, const Project& project);

} // namespace tilestride::tiled
