#pragma once

#include "core/base/geometry.h"
#include "core/model/ids.h"

#include <map>
#include <variant>
#include <vector>

namespace tilestride {

enum class EasingCurve {
    Linear,
    Step,
    Sine,
    Quad,
    Cubic,
    Quart,
    Quint,
    Expo,
    Circ,
    Back,
    Elastic,
    Bounce,
    Bezier
};
enum class EasingMode { In, Out, InOut };

struct Easing {
    EasingCurve curve = EasingCurve::Linear;
    /// Means nothing to `Linear`, `Step` and `Bezier`.
    EasingMode mode = EasingMode::InOut;
    /// The inner control points of a `Bezier` from (0, 0) to (1, 1).
    Vec2 control1{0.25, 0.25};
    Vec2 control2{0.75, 0.75};

    friend bool operator==(const Easing&, const Easing&) = default;
};

/// Keys hold: `Position`, a `Vec2` offset from the entity's position, so that its path moves with
/// it; `Scale`, a `Vec2`; `Rotation` and `Opacity`, a `double`; `Clip`, a `ClipId`.
enum class TrackKind { Position, Scale, Rotation, Opacity, Clip };
using KeyValue = std::variant<double, Vec2, ClipId>;

struct Keyframe {
    int milliseconds = 0;
    KeyValue value;
    /// Of the segment that starts here.
    Easing easing;

    friend bool operator==(const Keyframe&, const Keyframe&) = default;
};

/// Sorted by time; no two at the same time.
using Track = std::vector<Keyframe>;

enum class MotionRepeat { Once, Loop, PingPong };

/// An entity's keyframes. It lasts until the last key of any track.
struct Motion {
    /// None is empty.
    std::map<TrackKind, Track> tracks;
    MotionRepeat repeat = MotionRepeat::PingPong;

    friend bool operator==(const Motion&, const Motion&) = default;
};

} // namespace tilestride
