#include "ui/kit/context/edit_router.h"

#include <QApplication>

namespace tilestride::ui {

void EditRouter::handle(QWidget* widget, EditCommand command, std::function<void()> run) {
    m_handlers[{widget, command}] = std::move(run);
}

void EditRouter::handleWhile(std::function<bool()> applies, QWidget* widget, EditCommand command,
                             std::function<void()> run) {
    m_conditionals.push_back({{widget, command}, std::move(applies), std::move(run)});
}

void EditRouter::run(EditCommand command) const {
    const auto runIn = [&](const QWidget* widget) {
        for (const Conditional& conditional : m_conditionals) {
            if (conditional.route == Route{widget, command} && conditional.applies()) {
                conditional.run();
                return true;
            }
        }
        const auto handler = m_handlers.find({widget, command});
        if (handler != m_handlers.end()) {
            handler->second();
        }
        return handler != m_handlers.end();
    };
    for (const QWidget* widget = QApplication::focusWidget(); widget;
         widget = widget->parentWidget()) {
        if (runIn(widget)) {
            return;
        }
    }
    if (m_fallback && m_fallback->isVisible()) {
        runIn(m_fallback);
    }
}

} // namespace tilestride::ui
