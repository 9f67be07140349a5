#pragma once

#include "core/io/sprite/sprite.h"

namespace tilestride {

/// Brings a clip's frames and playback up to date with its tag. `pictures` says where in the
/// project each of the sprite's frames is.
void followTag(Clip& clip, const SpriteTag& tag, const Sprite& sprite,
               const std::vector<Frame>& pictures);

/// Whether the user has added frames, events, points or boxes to an imported clip.
bool hasAdditions(const Clip& clip);

} // namespace tilestride
