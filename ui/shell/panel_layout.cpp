#include "ui/shell/panel_layout.h"

#include "ui/kit/context/action_table.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

#include <map>

namespace tilestride::ui {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* panelsKey = "window/panels";

struct PlaceLayout {
    PanelPlace place;
    Qt::DockWidgetArea area;
    /// For a window 768 pixels high; heights are shared out in this proportion.
    QSize size;
};

constexpr std::array placeLayouts{
    PlaceLayout{PanelPlace::LeftTop, Qt::LeftDockWidgetArea, {216, 340}},
    PlaceLayout{PanelPlace::LeftBottom, Qt::LeftDockWidgetArea, {216, 300}},
    PlaceLayout{PanelPlace::RightTop, Qt::RightDockWidgetArea, {292, 350}},
    PlaceLayout{PanelPlace::RightBottom, Qt::RightDockWidgetArea, {292, 290}},
    PlaceLayout{PanelPlace::Bottom, Qt::BottomDockWidgetArea, {0, 190}},
};

} // namespace

PanelLayout::PanelLayout(QMainWindow& window, ActionTable& actions)
    : m_window(window), m_actions(actions) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockNestingEnabled(true);
}

void PanelLayout::add(const PanelSpec& spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, &m_window);
    dock->setObjectName(spec.id);
    dock->setWidget(content);
    m_panels.push_back({spec, dock});

    QAction* toggle = m_actions.add({
        .id = "panel." + spec.id,
        .text = spec.title,
        .menu = Menu::View,
        .group = 80,
        .submenu = tr("Panels"),
        .run = [this, dock] { dock->isHidden() ? show(dock->objectName()) : dock->hide(); },
        .checked = [dock] { return !dock->isHidden(); },
    });
    QObject::connect(dock->toggleViewAction(), &QAction::toggled, toggle, &QAction::setChecked);
    QObject::connect(
        dock, &QDockWidget::visibilityChanged, &m_window, [this] { updateTitleBars(); },
        Qt::QueuedConnection);
}

void PanelLayout::show(const QString& id) {
    setHidden(false);
    for (const Panel& panel : m_panels) {
        if (panel.spec.id == id) {
            panel.dock->show();
            panel.dock->raise();
        }
    }
}

void PanelLayout::arrange() {
    setHidden(false);
    for (const Panel& panel : m_panels) {
        panel.dock->setFloating(false);
        m_window.removeDockWidget(panel.dock);
    }
    QList<QDockWidget*> fronts;
    QList<int> widths;
    QList<int> heights;
    for (const PlaceLayout& layout : placeLayouts) {
        QDockWidget* front = nullptr;
        for (const auto& [spec, dock] : m_panels) {
            if (spec.place != layout.place) {
                continue;
            }
            if (front) {
                m_window.tabifyDockWidget(front, dock);
            } else {
                m_window.addDockWidget(layout.area, front = dock);
            }
            dock->setVisible(spec.shownAtFirst);
        }
        if (front) {
            front->raise();
            fronts << front;
            widths << std::max(layout.size.width(), 1);
            heights << layout.size.height();
        }
    }
    m_window.resizeDocks(fronts, widths, Qt::Horizontal);
    m_window.resizeDocks(fronts, heights, Qt::Vertical);
}

void PanelLayout::store(QSettings& settings) const {
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(panelsKey, areHidden() ? m_stateBeforeHiding : m_window.saveState());
}

void PanelLayout::restore(const QSettings& settings) {
    m_window.restoreGeometry(settings.value(geometryKey).toByteArray());
    m_window.restoreState(settings.value(panelsKey).toByteArray());
    updateTitleBars();
}

void PanelLayout::setRearranging(bool rearranging) {
    m_rearranging = rearranging;
    updateTitleBars();
}

void PanelLayout::updateTitleBars() {
    for (const auto& [spec, dock] : m_panels) {
        const bool hasTab =
            !dock->isFloating() &&
            !std::ranges::all_of(m_window.tabifiedDockWidgets(dock), &QWidget::isHidden);
        const bool bare = hasTab && !m_rearranging;
        QWidget* const blank = dock->titleBarWidget();
        if (bare != (blank != nullptr)) {
            dock->setTitleBarWidget(bare ? new QWidget : nullptr);
            delete blank;
        }
    }
}

void PanelLayout::setHidden(bool hidden) {
    if (hidden == areHidden()) {
        return;
    }
    if (!hidden) {
        // Qt 6.4 shows the tab bars in a loop over a set, which a new layout in its midst frees.
        QLayout* layout = m_window.layout();
        layout->setEnabled(false);
        m_window.restoreState(std::exchange(m_stateBeforeHiding, {}));
        layout->setEnabled(true);
        layout->invalidate();
        layout->activate();
        return;
    }
    m_stateBeforeHiding = m_window.saveState();
    for (const Panel& panel : m_panels) {
        panel.dock->hide();
    }
}

void PanelLayout::setPutAway(bool away) {
    setHidden(away);
    for (QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setHidden(away);
    }
}

} // namespace tilestride::ui
