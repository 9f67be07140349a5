#pragma once

#include "ui/kit/context/shell.h"

#include <QCoreApplication>

#include <vector>

class QDockWidget;
class QMainWindow;
class QSettings;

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

    /// The window's size and the panels' places, from one run to the next.
    void store(QSettings& settings) const;
    void restore(const QSettings& settings);

    bool isRearranging() const { return m_rearranging; }
    /// A tab already names its panel, so the title bar that drags it shows only while rearranging.
    void setRearranging(bool rearranging);

    bool areHidden() const { return !m_stateBeforeHiding.isEmpty(); }
    /// Hides all that are open, or brings them back as they were.
    void setHidden(bool hidden);
    /// Like `setHidden`, and includes the tool bars.
    void setPutAway(bool away);

private:
    struct Panel {
        PanelSpec spec;
        QDockWidget* dock = nullptr;
    };

    void updateTitleBars();

    QMainWindow& m_window;
    ActionTable& m_actions;
    std::vector<Panel> m_panels;
    QByteArray m_stateBeforeHiding;
    bool m_rearranging = false;
};

} // namespace tilestride::ui
