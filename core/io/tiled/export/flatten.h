#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace tilestride {

class GeneratedPictures;

/// The project without the layers that Tiled lacks, but looking and colliding as before. A value
/// layer becomes tiles of plain colour; a layer with its own cell size becomes layers on the
/// level's grid, with offsets. What cannot be had back is warned of.
Project flattenForTiled(Project project, GeneratedPictures& pictures, Warnings& warnings);

} // namespace tilestride
