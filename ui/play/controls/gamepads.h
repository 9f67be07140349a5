#pragma once

#include "core/play/controls/input_map.h"

#include <memory>

namespace tilestride::ui {

/// The gamepads that are plugged in, now or later. There are none in a build without SDL2.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Tells `input` what happened since the last call. The first call starts SDL.
    void poll(InputMap& input);

private:
    class Driver;
    std::unique_ptr<Driver> m_driver;
};

} // namespace tilestride::ui
