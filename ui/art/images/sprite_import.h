#pragma once

#include "ui/kit/context/editor_context.h"

namespace tilestride {
struct Sprite;
} // namespace tilestride

namespace tilestride::ui {

/// File > Import Sprite, and the same for a sprite file that is dropped on an open project.
void installSpriteImport(EditorContext& context);

/// One undo step, if the file has changed in a way that the project's clips or tiles must follow.
void reloadSprite(EditorContext& context, const Sprite& sprite);

} // namespace tilestride::ui
