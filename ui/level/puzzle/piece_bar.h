#pragma once

#include "core/base/signal.h"
#include "core/edit/ops/board_ops.h"
#include "ui/kit/context/editor_context.h"

class QWidget;

namespace tilestride::ui {

/// A button for each piece, as the skin shows it. Choosing one takes up the brush.
QWidget* makePieceBar(EditorContext& context, const std::shared_ptr<Observable<Piece>>& piece);

} // namespace tilestride::ui
