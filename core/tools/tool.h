#pragma once

#include "core/tools/overlay.h"

#include <memory>

namespace tilestride {

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
};

enum class PointerButton { Left, Right };

struct PointerEvent {
    /// In the level's pixels.
    Vec2 position;
    PointerButton button = PointerButton::Left;
    Modifiers modifiers;
    /// How many of the level's pixels one on screen covers, for distances that ignore zoom.
    double screenPixel = 1;
    /// The second press of a double click.
    bool doubleClick = false;
};

enum class ToolKey { Escape, Enter, Backspace, Left, Right, Up, Down };

/// One gesture, from press to release. Destroying it before `end` cancels it: it holds its
/// `Transaction`, which then rolls back.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void update(const PointerEvent& event) = 0;
    /// Follows an `update` at the same place.
    virtual void end() = 0;
    virtual Overlay overlay() const { return {}; }
};

/// Pointer events in, edits and overlays out.
class Tool {
public:
    virtual ~Tool() = default;

    /// Returns null if the press starts no drag.
    virtual std::unique_ptr<Drag> press(const PointerEvent& event) = 0;
    /// Between drags. `pointer` is empty while it is outside the canvas.
    virtual Overlay overlay(const std::optional<PointerEvent>& pointer) const = 0;
    /// `translatable` text that says how to use the tool, or why it cannot be used now.
    virtual const char* hint() const = 0;
    /// Returns whether the key was handled.
    virtual bool key(ToolKey /*key*/, Modifiers /*modifiers*/) { return false; }
    /// Forgets work in progress: the tool, the level or the project has changed.
    virtual void reset() {}
};

} // namespace tilestride
