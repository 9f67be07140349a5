#pragma once

#include "core/io/sprite/sprite.h"

namespace tilestride {

/// As sheet JSON states it: one run, in the frame numbers of the artist's whole sprite.
struct StatedTag {
    SpriteTag tag;
    std::string place;
};

/// Aseprite does not renumber tags when it leaves out empty frames, or those of other tags. So
/// where the frames' `names` show that it did, they say which frames a tag has, and give the frames
/// their numbers. A tag that has none left is not added.
void addStatedTags(Sprite& sprite, const std::vector<StatedTag>& tags,
                   const std::vector<std::string>& names);

} // namespace tilestride
