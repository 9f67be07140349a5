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

/// In whatever order their buttons are listed.
bool isSameChord(const Chord& a, const Chord& b);

/// Puts `chord` in place of the alternative at `index`, or after the last if there is none, and
/// drops any other that is the same. Gives the place where it ends up.
std::size_t putChord(ActionBinding& binding, std::size_t index, const Chord& chord);

/// The other actions that `chord` gives at the same time as `action`. Those named menu_... are read
/// only in menus and the rest only in play, so the two kinds are never rivals; nor are those named
/// puzzle_... and the platformer's.
std::vector<std::string> rivalActions(const Controls& controls, const std::string& action,
                                      const Chord& chord);

} // namespace tilestride
