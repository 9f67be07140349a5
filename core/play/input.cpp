#include "core/play/input.h"

#include <utility>

namespace tilestride {

void HeldKeys::press(int key, Action action) {
    m_held[key] = action;
    m_tapped.add(action);
}

void HeldKeys::release(int key) {
    m_held.erase(key);
}

void HeldKeys::releaseAll() {
    *this = {};
}

Actions HeldKeys::takeTick() {
    Actions actions = std::exchange(m_tapped, {});
    for (const auto& [key, action] : m_held) {
        actions.add(action);
    }
    return actions;
}

} // namespace tilestride
