#pragma once

#include "ui/level/inspector/row_editing.h"

class QMenu;

namespace tilestride::ui {

/// What only the view can do, because it opens an editor.
struct RowMenuHooks {
    std::function<void()> add;
    std::function<void()> rename;
};

/// Adds all that the row allows. `editing` must outlive the menu.
void fillRowMenu(QMenu& menu, const Row& row, const RowEditing& editing, const RowMenuHooks& hooks);

} // namespace tilestride::ui
