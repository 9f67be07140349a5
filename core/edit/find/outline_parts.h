#pragma once

#include "core/edit/find/outline.h"
#include "core/edit/find/query.h"
#include "core/edit/workspace.h"

#include <span>

/// What the rows of an outline stand for.
namespace tilestride {

/// Nothing for a folder, a group, or a part that is gone.
std::optional<Searchable> partOf(const Project& project, const OutlineRow& row);
std::string ownNameOf(const Project& project, const OutlineRow& row);
/// Only an object's name may be empty; a folder without one is dissolved.
void renamePart(Project& project, const OutlineRow& row, const std::string& name);

/// Makes the part the subject, and its level and layer current.
void goToPart(Workspace& workspace, const OutlineRow& row);
EntitiesByLevel entitiesAmong(std::span<const OutlineRow* const> rows);

} // namespace tilestride
