#pragma once

#include "ui/context/editor_context.h"
#include "ui/timeline/clip_transport.h"

class QWidget;

namespace tilestride::ui {

/// Renaming and deleting the clip; adding, selecting and deleting frames.
void addClipActions(EditorContext& context, ClipEditor& editor, QWidget* view);

/// Playing and stepping. Their keys work while `view` has the focus, which they give it.
void addTransportActions(EditorContext& context, ClipEditor& editor, ClipTransport& transport,
                         QWidget* view);

} // namespace tilestride::ui
