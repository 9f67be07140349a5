#pragma once

#include "ui/context/shell.h"

#include <QCoreApplication>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace tilestride::ui {

class ActionTable;

/// The window's docks: where they start, and the commands that show and hide them.
class PanelLayout {
    Q_DECLARE_TR_FUNCTIONS(PanelLayout)

public:
    PanelLayout(QMainWindow& window, ActionTable& actions);

    void add(const PanelSpec& spec, QWidget* content);
    void show(const QString& id);
    /// Puts every panel where it starts.
    void arrange();

    bool areHidden() const { return !m_hidden.empty(); }
    /// Hides all that are open, or brings back just those.
    void setHidden(bool hidden);

private:
    struct Panel {
        PanelSpec spec;
        QDockWidget* dock = nullptr;
    };

    QMainWindow& m_window;
    ActionTable& m_actions;
    std::vector<Panel> m_panels;
    std::vector<QDockWidget*> m_hidden;
};

} // namespace tilestride::ui
