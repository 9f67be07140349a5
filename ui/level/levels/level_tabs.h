#pragma once

#include "core/model/ids.h"

#include <QTabBar>

namespace tilestride {
class Workspace;
}

namespace tilestride::ui {

/// Closes a level's tab, unless it is the only one. The level stays in the project.
void closeLevelTab(Workspace& workspace, LevelId level);

/// A tab for each of the workspace's open levels.
class LevelTabs : public QTabBar {
    Q_OBJECT

public:
    explicit LevelTabs(Workspace& workspace);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    LevelId levelOfTab(int index) const { return {tabData(index).toULongLong()}; }
    void follow();
    void storeOrder();

    Workspace& m_workspace;
    bool m_following = false;
};

} // namespace tilestride::ui
