#include "core/anim/animator.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

using namespace std::chrono_literals;

class AnimatorTest : public QObject {
    Q_OBJECT

    using Outcomes = std::vector<bool>;

    struct Stage {
        Outcomes outcomes;
        Animator::Callback note = [this](bool arrived) { outcomes.push_back(arrived); };
        std::shared_ptr<Animatable> target = std::make_shared<Animatable>();
        TimerQueue timers;
        Animator animator{timers};
    };

    struct Story {
        /// The number of each animation that finished, when, and whether it arrived.
        std::vector<std::tuple<int, Time, bool>> endings;
        Animatable last;
        int started = 0;

        bool operator==(const Story&) const = default;
    };

    /// Timers and callbacks start, replace and cancel animations at random for 200 ms.
    static Story randomStory(std::uint64_t seed, const std::function<Time()>& nextSlice) {
        Story story;
        Dice dice(seed);
        TimerQueue timers;
        const auto target = std::make_shared<Animatable>();
        std::optional<Animator> animator(timers);
        std::function<void()> act = [&] {
            const auto done = [&, number = story.started++](bool arrived) {
                story.endings.emplace_back(number, timers.now(), arrived);
                if (arrived) {
                    act();
                }
            };
            const Time duration = dice.oneIn(5) ? 0ms : dice.between(1, 30) * 1ms;
            const Easing easing{static_cast<EasingCurve>(dice.between(0, 12))};
            const Vec2 goal = toVec2(dice.pointIn({0, 0, 100, 100})) / 7;
            const AnimationId id =
                dice.oneIn(2) ? animator->animateToPosition(target, goal, duration, done, easing)
                              : animator->animateToRotation(target, goal.x, duration, done, easing);
            if (dice.oneIn(4)) {
                timers.after(dice.between(0, 20) * 1ms, [&, id] { animator->cancelAnimation(id); });
            }
        };
        timers.every(17ms, act);
        while (timers.now() < 200ms) {
            timers.advance(std::min(nextSlice(), 200ms - timers.now()));
        }
        story.last = *target;
        animator.reset();
        return story;
    }

private slots:
    void anySlicingTellsTheSameStoryAndEachCallbackComesOnce() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            const Story story = randomStory(seed, [] { return 1ms; });
            QCOMPARE(randomStory(seed, [] { return 1h; }), story);
            QCOMPARE(randomStory(seed, [&] { return Time{dice.between(0, 30'000)}; }), story);
            for (int number = 0; number < story.started; ++number) {
                const auto numberOf = [](const auto& ending) { return std::get<0>(ending); };
                QCOMPARE(std::ranges::count(story.endings, number, numberOf), 1);
            }
        }
    }

    void everyPropertyEasesAndArrivesExactly() {
        Stage s;
        const Animatable goal{{0.1, 0.7}, {3, 5}, 720, 0};
        s.animator.animateToPosition(s.target, goal.position, 100ms, [&](bool arrived) {
            s.note(arrived && s.target->position == goal.position);
        });
        s.animator.animateToScale(s.target, goal.scale, 100ms);
        s.animator.animateToRotation(s.target, 720, 100ms, {}, {EasingCurve::Quad, EasingMode::In});
        s.animator.animateToOpacity(s.target, 0, 100ms, {}, {EasingCurve::Back, EasingMode::In});
        s.timers.advance(50ms);
        QCOMPARE(*s.target, (Animatable{goal.position / 2, {2, 3}, 180, 1}));
        s.timers.advance(50ms);
        QCOMPARE(*s.target, goal);
        QCOMPARE(s.outcomes, Outcomes{true});
        QCOMPARE(s.animator.size(), 0U);
    }

    void cancellingLeavesTheTargetWhereItWas() {
        Stage s;
        const AnimationId id = s.animator.animateToPosition(s.target, {8, 0}, 100ms, s.note);
        s.timers.advance(25ms);
        QVERIFY(s.animator.cancelAnimation(id));
        QVERIFY(!s.animator.cancelAnimation(id));
        s.timers.advance(1s);
        QCOMPARE(s.target->position, (Vec2{2, 0}));
        QCOMPARE(s.outcomes, Outcomes{false});
    }

    void aSecondAnimationTakesOverFromWhereTheFirstIs() {
        Stage s;
        s.animator.animateToPosition(s.target, {8, 0}, 100ms, s.note);
        s.timers.after(50ms, [&] { s.animator.animateToPosition(s.target, {4, 8}, 100ms); });
        s.timers.advance(100ms);
        QCOMPARE(s.target->position, (Vec2{4, 4}));
        QCOMPARE(s.outcomes, Outcomes{false});
    }

    void noDurationArrivesInTheNextAdvance() {
        Stage s;
        s.animator.cancelAnimation(s.animator.animateToScale(s.target, {9, 9}, 0ms, s.note));
        s.animator.animateToPosition(s.target, {8, 0}, 0ms, s.note);
        QCOMPARE(*s.target, Animatable{});
        s.timers.advance(0ms);
        QCOMPARE(*s.target, (Animatable{{8, 0}}));
        QCOMPARE(s.outcomes, (Outcomes{false, true}));
    }

    void aLostTargetCancels() {
        Stage s;
        s.animator.animateToPosition(s.target, {8, 0}, 10ms, s.note);
        s.animator.animateToScale(s.target, {8, 0}, 1h, s.note);
        s.target.reset();
        s.animator.animateToOpacity(s.target, 0, 1h, s.note);
        s.timers.advance(10ms);
        QCOMPARE(s.outcomes, Outcomes(3, false));
        QCOMPARE(s.timers.size(), 0U);
    }

    void destroyingTheAnimatorCancelsAndRefusesMore() {
        Stage s;
        {
            Animator brief(s.timers);
            brief.animateToRotation(s.target, 90, 10ms, [&](bool arrived) {
                s.note(arrived);
                QVERIFY(!brief.animateToRotation(s.target, 90, 10ms, s.note));
            });
        }
        s.timers.advance(1s);
        QCOMPARE(s.outcomes, Outcomes{false});
        QCOMPARE(*s.target, Animatable{});
    }
};

TILESTRIDE_TEST(AnimatorTest)

} // namespace tilestride::test

#include "animator_test.moc"
