#include "core/scene/game/screen_stack.h"

namespace tilestride {

void ScreenStack::pop() {
    if (!m_screens.empty()) {
        m_screens.pop_back();
    }
}

void ScreenStack::switchTo(std::unique_ptr<Screen> screen) {
    pop();
    push(std::move(screen));
}

void ScreenStack::replace(std::unique_ptr<Screen> screen) {
    m_screens.clear();
    push(std::move(screen));
}

PlayScreen* ScreenStack::topPlay() const {
    PlayScreen* found = nullptr;
    for (const auto& screen : m_screens) {
        if (PlayScreen* play = screen->asPlay()) {
            found = play;
        }
    }
    return found;
}

void ScreenStack::draw(Size screen, std::vector<ScreenPicture>& pictures) const {
    const PlayScreen* play = topPlay();
    const ScreenValues live = play ? play->liveValues() : ScreenValues{};
    bool seen = !play;
    for (const auto& each : m_screens) {
        seen = seen || each.get() == play;
        if (seen) {
            each->draw(screen, live, pictures);
        }
    }
}

} // namespace tilestride
