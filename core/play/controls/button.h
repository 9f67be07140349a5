#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace tilestride {

struct KeyButton {
    /// As `keyNamed` spells it: "Up", "Z", "ShiftLeft".
    std::string name;
    friend auto operator<=>(const KeyButton&, const KeyButton&) = default;
};

enum class MouseInput { Left, Middle, Right, Back, Forward };
inline constexpr std::array<std::string_view, 5> mouseInputNames{"Left", "Middle", "Right", "Back",
                                                                 "Forward"};

/// Controllers count from 0 as they are plugged in. Their buttons and axes have SDL's numbers.
struct ControllerButton {
    int controller = 0;
    int button = 0;
    friend auto operator<=>(const ControllerButton&, const ControllerButton&) = default;
};

struct ControllerAxis {
    int controller = 0;
    int axis = 0;
    friend auto operator<=>(const ControllerAxis&, const ControllerAxis&) = default;
};

/// A stick or a trigger used as a button.
struct AxisPush {
    /// It is pressed from here on, and released only well before, so that it does not chatter.
    static constexpr double pressedAt = 0.6;
    static constexpr double releasedAt = 0.4;

    ControllerAxis axis;
    /// -1 or 1.
    int direction = 1;
    friend auto operator<=>(const AxisPush&, const AxisPush&) = default;
};

using Button = std::variant<KeyButton, MouseInput, ControllerButton, AxisPush>;

/// The key of that name, in any case of letters.
std::optional<KeyButton> keyNamed(std::string_view name);

} // namespace tilestride
