#pragma once

#include "core/scene/game/play_screen.h"

#include <memory>

namespace tilestride {

/// Only the top screen runs. Those below wait, and are drawn as far down as the first level.
class ScreenStack {
public:
    using Screens = std::vector<std::unique_ptr<Screen>>;

    void push(std::unique_ptr<Screen> screen) { m_screens.push_back(std::move(screen)); }
    void pop();
    /// Puts it in place of the top screen.
    void switchTo(std::unique_ptr<Screen> screen);
    /// Puts it in place of all.
    void replace(std::unique_ptr<Screen> screen);

    /// Bottom to top.
    const Screens& screens() const { return m_screens; }
    /// These are null if there is none.
    Screen* top() const { return m_screens.empty() ? nullptr : m_screens.back().get(); }
    PlayScreen* topPlay() const;

    void draw(Size screen, std::vector<ScreenPicture>& pictures) const;

private:
    Screens m_screens;
};

} // namespace tilestride
