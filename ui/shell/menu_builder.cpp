#include "ui/shell/menu_builder.h"

#include <QMenuBar>
#include <QToolBar>

#include <map>

namespace tilestride::ui {
namespace {

std::pair<Menu, int> sectionOf(const ActionTable::Entry* entry) {
    return {entry->spec.menu, entry->spec.group};
}

} // namespace

void fillMenuBar(QMenuBar& menuBar, const ActionTable& table) {
    for (QMenu* old : menuBar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        menuBar.removeAction(old->menuAction());
        old->deleteLater();
    }
    QMenu* menu = nullptr;
    std::map<QString, QMenu*> submenus;
    const ActionTable::Entry* previous = nullptr;
    for (const ActionTable::Entry* entry : table.inMenuOrder()) {
        const ActionSpec& spec = entry->spec;
        if (!previous || previous->spec.menu != spec.menu) {
            menu = menuBar.addMenu(ActionTable::title(spec.menu));
            submenus.clear();
        } else if (previous->spec.group != spec.group) {
            menu->addSeparator();
        }
        if (!spec.submenu.isEmpty() && !submenus.contains(spec.submenu)) {
            submenus[spec.submenu] = menu->addMenu(spec.submenu);
        }
        (spec.submenu.isEmpty() ? menu : submenus[spec.submenu])->addAction(entry->action);
        previous = entry;
    }
}

void fillToolBar(QToolBar& toolBar, Bar bar, const ActionTable& table) {
    const ActionTable::Entry* previous = nullptr;
    for (const ActionTable::Entry* entry : table.inMenuOrder()) {
        if (entry->spec.bar == bar) {
            if (previous && sectionOf(previous) != sectionOf(entry)) {
                toolBar.addSeparator();
            }
            toolBar.addAction(entry->action);
            previous = entry;
        }
    }
}

} // namespace tilestride::ui
