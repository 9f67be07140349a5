#pragma once

#include "core/anim/timer_queue.h"
#include "core/model/motion.h"

namespace tilestride {

/// What an `Animator` changes. Derive from it, or point at a member with `std::shared_ptr`'s
/// aliasing constructor.
struct Animatable {
    Vec2 position;
    Vec2 scale{1, 1};
    /// Degrees clockwise. It does not wrap: 720 is two turns.
    double rotation = 0;
    /// Animations keep it within 0 to 1.
    double opacity = 1;

    friend bool operator==(const Animatable&, const Animatable&) = default;
};

using AnimationId = Id<struct Animation>;

/// Takes properties from the value they have to another, as its timer queue advances.
///
/// Every animation's callback is called exactly once: with true on arrival, when the property is
/// exactly at its goal; with false if the animation is cancelled, if another of the same property
/// replaces it, or if the target or the animator is destroyed. Arrival is always inside
/// `TimerQueue::advance`, even with no duration.
///
/// A callback may start and cancel animations, but must not destroy the animator. What it starts
/// begins at the moment of arrival, so a chain does not depend on how time is sliced. The other
/// properties in flight are brought up to date at the end of the advance.
class Animator {
public:
    /// The animator does not keep a target alive.
    using Target = std::weak_ptr<Animatable>;
    using Callback = std::function<void(bool arrived)>;

    /// The queue must outlive the animator.
    explicit Animator(TimerQueue& timers);
    Animator(const Animator&) = delete;
    Animator& operator=(const Animator&) = delete;
    /// Cancels all that is in flight. What those callbacks try to start is refused: the id is null
    /// and its callback is never called.
    ~Animator();

    AnimationId animateToPosition(const Target& target, Vec2 position, Time duration,
                                  Callback callback = {}, const Easing& easing = {});
    AnimationId animateToScale(const Target& target, Vec2 scale, Time duration,
                               Callback callback = {}, const Easing& easing = {});
    AnimationId animateToRotation(const Target& target, double degrees, Time duration,
                                  Callback callback = {}, const Easing& easing = {});
    AnimationId animateToOpacity(const Target& target, double opacity, Time duration,
                                 Callback callback = {}, const Easing& easing = {});

    /// Returns whether it was running. The property keeps its current value.
    bool cancelAnimation(AnimationId id);

    bool isAnimating(AnimationId id) const { return m_tweens.contains(id); }
    std::size_t size() const { return m_tweens.size(); }

private:
    struct Tween {
        Target target;
        /// The address of the property; only compared.
        const void* property = nullptr;
        /// Writes the value for a progress from 0 to 1.
        std::function<void(Animatable&, double)> write;
        Time start{};
        Time duration{};
        TimerId arrival;
        Callback callback;
    };

    template <class Value>
    AnimationId animate(const Target& target, Value Animatable::* property, Value goal,
                        Time duration, Callback callback, const Easing& easing);
    /// False if the target is gone.
    bool catchUp(const Tween& tween) const;
    void catchUpAll();
    Tween take(AnimationId id);
    void arrive(AnimationId id);

    TimerQueue& m_timers;
    std::map<AnimationId, Tween> m_tweens;
    std::unordered_map<const void*, AnimationId> m_byProperty;
    AnimationId m_lastId;
    bool m_closing = false;
    Connection m_onAdvanced;
};

} // namespace tilestride
