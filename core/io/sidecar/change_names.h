#pragma once

#include "core/io/sidecar/tree_changes.h"
#include "core/model/project.h"

#include <string>

namespace tilestride {

/// Says in the user's words what a change of a sidecar is about, such as `the rotation of object
/// "Key" in level "Cave"`. `level` is null for one of the rest of the project.
std::string nameOfChange(const std::string& pointer, const Project& project, const Level* level);

/// Whether it is about something that only an editor has a use for, such as a layer's lock.
bool isForEditorsOnly(const std::string& pointer);

} // namespace tilestride
