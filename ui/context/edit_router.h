#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>
#include <map>

namespace tilestride::ui {

enum class EditCommand { Cut, Copy, Paste, Duplicate, Delete, SelectAll, SelectNone };

/// Sends the Edit menu's commands to the panel that has the focus, so that Delete means frames in
/// the timeline and tiles in the level. What no panel takes goes to the fallback, the canvas.
class EditRouter {
public:
    void setFallback(QWidget* widget) { m_fallback = widget; }
    /// `run` is called while the focus is in `widget`, and does nothing if nothing is selected.
    void handle(QWidget* widget, EditCommand command, std::function<void()> run);
    void run(EditCommand command) const;

private:
    std::map<std::pair<const QWidget*, EditCommand>, std::function<void()>> m_handlers;
    QPointer<QWidget> m_fallback;
};

} // namespace tilestride::ui
