#pragma once

#include "core/edit/workspace.h"

/// With auto-key on, the position, scale, rotation, opacity and clip of the selected entities are
/// read and written at the playhead. With it off, these change nothing.
namespace tilestride {

/// False at time 0 for an entity without keys: such an edit sets its resting value instead.
bool takesKeys(const Entity& entity, Time time);

/// A copy of the project with the selected entities' keyed fields set to their playhead values.
Project withKeyedLooks(const Workspace& workspace, Project project);

/// Wraps `edit` so that it sees the playhead values, and its changes to them become keys.
Edit keyingLooks(const Workspace& workspace, Edit edit);

} // namespace tilestride
