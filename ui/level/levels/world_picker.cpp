#include "ui/level/levels/world_picker.h"

#include "core/edit/ops/level_ops.h"
#include "core/edit/workspace.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"

namespace tilestride::ui {

WorldPicker::WorldPicker(Workspace& workspace, QWidget* parent)
    : QComboBox(parent), m_workspace(workspace) {
    setObjectName("worldPicker");
    setAccessibleName(tr("World"));
    setToolTip(tr("The world that the overview shows"));
    setSizeAdjustPolicy(AdjustToContents);

    connect(this, &QComboBox::activated, this, [this](int index) {
        const std::string world = m_worlds.at(static_cast<std::size_t>(index));
        const Level* current = m_workspace.currentLevel();
        const auto levels = levelsInWorld(m_workspace.project(), world);
        if (!levels.empty() && (!current || current->world != world)) {
            m_workspace.level.set(levels.front()->id);
        }
    });
    listen(workspace.level.changed, this, [this] { follow(); });
    listen(workspace.document.changed, this, [this] { follow(); });
    follow();
}

void WorldPicker::follow() {
    if (auto worlds = worldNames(m_workspace.project()); worlds != m_worlds) {
        m_worlds = std::move(worlds);
        clear();
        for (const std::string& world : m_worlds) {
            addItem(world.empty() ? tr("Main world") : toQt(world));
        }
    }
    if (const Level* level = m_workspace.currentLevel()) {
        const auto found = std::ranges::find(m_worlds, level->world);
        setCurrentIndex(static_cast<int>(found - m_worlds.begin()));
    }
    setVisible(m_worlds.size() > 1);
}

} // namespace tilestride::ui
