#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>
#include <map>
#include <vector>

namespace tilestride::ui {

enum class EditCommand { Cut, Copy, Paste, Duplicate, Delete, SelectAll, SelectNone };

/// Sends the Edit menu's commands to the panel that has the focus, so that Delete means frames in
/// the timeline and tiles in the level. What no panel takes goes to the fallback, the canvas.
class EditRouter {
public:
    void setFallback(QWidget* widget) { m_fallback = widget; }
    /// `run` is called while the focus is in `widget`, and does nothing if nothing is selected.
    void handle(QWidget* widget, EditCommand command, std::function<void()> run);
    /// For a widget that edits several kinds of thing: this comes before what `handle` was given,
    /// whenever `applies` says so.
    void handleWhile(std::function<bool()> applies, QWidget* widget, EditCommand command,
                     std::function<void()> run);
    void run(EditCommand command) const;

private:
    using Route = std::pair<const QWidget*, EditCommand>;
    struct Conditional {
        Route route;
        std::function<bool()> applies;
        std::function<void()> run;
    };

    std::map<Route, std::function<void()>> m_handlers;
    std::vector<Conditional> m_conditionals;
    QPointer<QWidget> m_fallback;
};

} // namespace tilestride::ui
