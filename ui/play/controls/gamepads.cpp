#include "ui/play/controls/gamepads.h"

#ifdef TILESTRIDE_GAMEPADS
#define SDL_MAIN_HANDLED
#include <QtGlobal>

#include <SDL.h>

#include <algorithm>
#include <utility>
#endif

namespace tilestride::ui {

#ifdef TILESTRIDE_GAMEPADS

/// It watches SDL's events rather than taking them from the queue, so that several can exist.
class Gamepads::Driver {
public:
    Driver() {
        // Ctrl+C and SIGTERM are to end the editor as they always do.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // The window is Qt's, so SDL never sees it focused.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (!m_started) {
            qWarning("Gamepads are not available: %s", SDL_GetError());
            return;
        }
        SDL_AddEventWatch(&Driver::record, this);
        openNewPads();
    }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    ~Driver() {
        if (m_started) {
            SDL_DelEventWatch(&Driver::record, this);
            m_pads.clear();
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
    }

    void poll(InputMap& input) {
        if (!m_started) {
            return;
        }
        SDL_GameControllerUpdate();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        for (const SDL_Event& event : std::exchange(m_events, {})) {
            apply(event, input);
        }
    }

private:
    using Pad = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    static int record(void* driver, SDL_Event* event) {
        if (event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERDEVICEREMOVED) {
            static_cast<Driver*>(driver)->m_events.push_back(*event);
        }
        return 0;
    }

    std::optional<int> numberOf(SDL_JoystickID instance) const {
        for (const auto& [number, pad] : m_pads) {
            if (SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad.get())) == instance) {
                return number;
            }
        }
        return std::nullopt;
    }

    /// Each takes the lowest free number, so a pad that is plugged in again is the same player's.
    void openNewPads() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (!SDL_IsGameController(device) ||
                numberOf(SDL_JoystickGetDeviceInstanceID(device))) {
                continue;
            }
            if (Pad pad{SDL_GameControllerOpen(device), &SDL_GameControllerClose}) {
                int number = 0;
                while (m_pads.contains(number)) {
                    ++number;
                }
                m_pads.emplace(number, std::move(pad));
            }
        }
    }

    void close(int number, InputMap& input) {
        m_pads.erase(number);
        for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
            input.release(ControllerButton{number, button});
        }
        for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) {
            input.setAxis({number, axis}, 0);
        }
    }

    void apply(const SDL_Event& event, InputMap& input) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            openNewPads();
            return;
        }
        // All of these events begin as `cdevice` does.
        const std::optional<int> pad = numberOf(event.cdevice.which);
        if (!pad) {
            return;
        }
        if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            input.press(ControllerButton{*pad, event.cbutton.button});
        } else if (event.type == SDL_CONTROLLERBUTTONUP) {
            input.release(ControllerButton{*pad, event.cbutton.button});
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            input.setAxis({*pad, event.caxis.axis},
                          event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
        } else {
            close(*pad, input);
        }
    }

    bool m_started = false;
    std::map<int, Pad> m_pads;
    std::vector<SDL_Event> m_events;
};

#else

class Gamepads::Driver {
public:
    void poll(InputMap& /*input*/) {}
};

#endif

Gamepads::Gamepads() = default;
Gamepads::~Gamepads() = default;

void Gamepads::poll(InputMap& input) {
    if (!m_driver) {
        m_driver = std::make_unique<Driver>();
    }
    m_driver->poll(input);
}

} // namespace tilestride::ui
