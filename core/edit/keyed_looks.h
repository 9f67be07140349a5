#pragma once

#include "core/edit/workspace.h"

/// With auto-key on, the position, scale, rotation, opacity and clip of the selected entities are
/// read and written at the playhead. With it off, these change nothing.
namespace tilestride {

/// At time 0, an entity without keys is only being put in its place.
bool takesKeys(const Entity& entity, Time time);

/// The project with the values at the playhead in place of the resting ones.
Project withKeyedLooks(const Workspace& workspace, Project project);

/// Lets `edit` see those values, and turns what it does to them into keys.
Edit keyingLooks(const Workspace& workspace, Edit edit);

} // namespace tilestride
