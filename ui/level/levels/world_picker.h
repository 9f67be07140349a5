#pragma once

#include <QComboBox>

namespace tilestride {
class Workspace;
} // namespace tilestride

namespace tilestride::ui {

/// Names the current level's world, and goes to the first level of another. It hides itself in a
/// project with one world.
class WorldPicker : public QComboBox {
    Q_OBJECT

public:
    WorldPicker(Workspace& workspace, QWidget* parent);

private:
    void follow();

    Workspace& m_workspace;
    std::vector<std::string> m_worlds;
};

} // namespace tilestride::ui
