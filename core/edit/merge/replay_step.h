#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Does to `onto` what turned `from` into `to`, wherever `onto` is still as `from` was: cell by
/// cell and entity by entity. Whatever else `onto` has stays, and so does what the step would
/// overwrite or delete of that.
Project replayStep(const Project& from, const Project& to, Project onto);

} // namespace tilestride
