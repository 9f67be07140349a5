#pragma once

#include "ui/kit/context/editor_context.h"

#include <QDialog>

#include <functional>

namespace tilestride::ui {

class CommandList;

/// Finds a command or a level by name.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(EditorContext& context);

    /// What the user chose, to be called once the palette has given the focus back.
    std::function<void()> choice() const;

private:
    void addActions(const ActionTable& actions);
    void addLevels(Workspace& workspace);

    CommandList* m_list;
    std::vector<std::function<void()>> m_commands;
};

} // namespace tilestride::ui
