#pragma once

#include "core/play/controls/button.h"

#include <map>
#include <vector>

namespace tilestride {

/// Buttons that must all be down together.
using Chord = std::vector<Button>;

struct ActionBinding {
    /// Any one of them will do.
    std::vector<Chord> combinations;
    /// Active only in the tick of the press, rather than while held.
    bool once = false;
    friend bool operator==(const ActionBinding&, const ActionBinding&) = default;
};

struct StickBinding {
    ControllerAxis axis;
    bool invert = false;
    /// The part of the travel, from 0 to under 1, that counts as rest.
    double deadZone = 0;
    friend bool operator==(const StickBinding&, const StickBinding&) = default;
};

/// The buttons, while one is down, come before the stick.
struct AxisBinding {
    std::optional<Button> negative;
    std::optional<Button> positive;
    std::optional<StickBinding> stick;
    friend bool operator==(const AxisBinding&, const AxisBinding&) = default;
};

/// What gives each named action and axis.
struct Controls {
    std::map<std::string, ActionBinding> actions;
    std::map<std::string, AxisBinding> axes;
    friend bool operator==(const Controls&, const Controls&) = default;
};

} // namespace tilestride
