#include "core/anim/animator.h"

#include "core/anim/easing.h"

namespace tilestride {
namespace {

void reportOutcome(const Animator::Callback& callback, bool arrived) {
    if (callback) {
        callback(arrived);
    }
}

template <class Value>
void setProperty(Animatable& target, Value Animatable::* property, Value value) {
    if constexpr (std::is_same_v<Value, double>) {
        value = property == &Animatable::opacity ? std::clamp(value, 0.0, 1.0) : value;
    }
    target.*property = value;
}

} // namespace

Animator::Animator(TimerQueue& timers)
    : m_timers(timers), m_onAdvanced(timers.advanced().connect([this] { catchUpAll(); })) {}

Animator::~Animator() {
    m_closing = true;
    while (!m_tweens.empty()) {
        cancelAnimation(m_tweens.begin()->first);
    }
}

template <class Value>
AnimationId Animator::animate(const Target& target, Value Animatable::* property, Value goal,
                              Time duration, Callback callback, const Easing& easing) {
    if (m_closing) {
        return {};
    }
    const AnimationId id{++m_lastId.value};
    Tween tween{.target = target,
                .start = m_timers.now(),
                .duration = duration,
                .arrival = m_timers.after(duration, [this, id] { arrive(id); })};
    tween.callback = std::move(callback);
    Tween replaced;
    if (const auto alive = target.lock()) {
        const Value& value = (*alive).*property;
        if (const auto rival = m_byProperty.find(&value); rival != m_byProperty.end()) {
            replaced = take(rival->second);
            catchUp(replaced);
        }
        tween.property = &value;
        tween.write = [property, from = value, goal, easing](Animatable& to, double progress) {
            setProperty(to, property,
                        progress < 1 ? from + (goal - from) * ease(easing, progress) : goal);
        };
        m_byProperty.emplace(tween.property, id);
    }
    m_tweens.emplace(id, std::move(tween));
    // Last, when all is in order, because it may start and cancel animations.
    reportOutcome(replaced.callback, false);
    return id;
}

AnimationId Animator::animateToPosition(const Target& target, Vec2 position, Time duration,
                                        Callback callback, const Easing& easing) {
    return animate(target, &Animatable::position, position, duration, std::move(callback), easing);
}

AnimationId Animator::animateToScale(const Target& target, Vec2 scale, Time duration,
                                     Callback callback, const Easing& easing) {
    return animate(target, &Animatable::scale, scale, duration, std::move(callback), easing);
}

AnimationId Animator::animateToRotation(const Target& target, double degrees, Time duration,
                                        Callback callback, const Easing& easing) {
    return animate(target, &Animatable::rotation, degrees, duration, std::move(callback), easing);
}

AnimationId Animator::animateToOpacity(const Target& target, double opacity, Time duration,
                                       Callback callback, const Easing& easing) {
    return animate(target, &Animatable::opacity, opacity, duration, std::move(callback), easing);
}

bool Animator::cancelAnimation(AnimationId id) {
    if (!isAnimating(id)) {
        return false;
    }
    const Tween tween = take(id);
    catchUp(tween);
    reportOutcome(tween.callback, false);
    return true;
}

bool Animator::catchUp(const Tween& tween) const {
    const auto target = tween.target.lock();
    const Time passed = m_timers.now() - tween.start;
    if (target && passed > Time{} && tween.duration > Time{}) {
        tween.write(*target, static_cast<double>(passed.count()) / tween.duration.count());
    }
    return target != nullptr;
}

void Animator::catchUpAll() {
    std::vector<AnimationId> orphans;
    for (const auto& [id, tween] : m_tweens) {
        if (!catchUp(tween)) {
            orphans.push_back(id);
        }
    }
    for (const AnimationId id : orphans) {
        cancelAnimation(id);
    }
}

Animator::Tween Animator::take(AnimationId id) {
    Tween tween = std::move(m_tweens.extract(id).mapped());
    m_byProperty.erase(tween.property);
    m_timers.cancel(tween.arrival);
    return tween;
}

void Animator::arrive(AnimationId id) {
    const Tween tween = take(id);
    const auto target = tween.target.lock();
    if (target) {
        tween.write(*target, 1);
    }
    reportOutcome(tween.callback, target != nullptr);
}

} // namespace tilestride
