#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace tilestride::test {

/// A gamepad that is plugged in for as long as it lives. Unplug the newest first.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        // Without triggers, which a virtual joystick starts half pulled.
        m_device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 0);
        m_joystick = SDL_JoystickOpen(m_device);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(m_device);
        SDL_JoystickClose(m_joystick);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    void setButton(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }
    void setAxis(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, value);
        SDL_JoystickUpdate();
    }

private:
    int m_device = -1;
    SDL_Joystick* m_joystick = nullptr;
};

} // namespace tilestride::test
