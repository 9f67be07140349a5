#pragma once

#include "ui/kit/context/editor_context.h"

#include <memory>

class QWidget;

namespace tilestride {
class BoardWatch;
}

namespace tilestride::ui {

/// The current level's solutions, with a mark on those that no longer win.
QWidget* makeSolutionList(EditorContext& context, const std::shared_ptr<const BoardWatch>& watch);

} // namespace tilestride::ui
