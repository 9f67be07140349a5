#pragma once

#include "tests/ui/support/editor_driver.h"

#include <QApplication>

namespace tilestride::test {

/// Lets the window finish whatever repaints are due.
inline void finishFrame() {
    QApplication::processEvents();
}

/// The real window with its panels, at 1920 x 1080.
class FullHdEditor : public EditorDriver {
public:
    FullHdEditor() {
        window().resize(1920, 1080);
        finishFrame();
    }

    /// Returns with its first frame drawn.
    void open(Project project) {
        workspace().document.reset(std::move(project));
        finishFrame();
    }
};

} // namespace tilestride::test
