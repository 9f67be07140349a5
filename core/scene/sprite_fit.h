#pragma once

#include "core/model/entity_view.h"
#include "core/scene/draw_list.h"

#include <functional>

namespace tilestride {

/// Gives the parts in which `whole` is drawn in its box, for a fit that has an anchor or borders.
/// Each is made of whole pixels of the image, so a pixel that the box cuts is a part of its own.
void forEachFittedPart(const PictureItem& whole, SpriteFit fit, const EntityView& entity,
                       const std::function<void(const PictureItem&)>& visit);

} // namespace tilestride
