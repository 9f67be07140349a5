#pragma once

class QMenu;
class QWidget;

namespace tilestride {
class Workspace;
}

namespace tilestride::ui {

/// For each part of a board: the built-in look, the tile selected in the atlas, or any clip.
QMenu* makeSkinMenu(Workspace& workspace, QWidget* parent);

} // namespace tilestride::ui
