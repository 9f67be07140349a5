#pragma once

#include "core/io/output/generated_pictures.h"
#include "core/model/project.h"

namespace tilestride {

/// Gives each atlas a picture in which every tile has its edges repeated `pixels` outwards, so that
/// a game's filtering never reaches the next tile. The margin lies on all four sides, as Phaser
/// needs. Frames that span several tiles move to an added sheet with the picture as it was.
Result<> extrudeAtlases(Project& project, int pixels, GeneratedPictures& pictures);

} // namespace tilestride
