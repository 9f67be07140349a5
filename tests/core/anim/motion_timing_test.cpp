#include "core/anim/motion_timing.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

using namespace std::chrono_literals;

class MotionTimingTest : public QObject {
    Q_OBJECT

    static Motion patrol(MotionRepeat repeat) {
        return {{{TrackKind::Position, {{200, Vec2{10, 0}}, {1000, Vec2{90, -40}}}},
                 {TrackKind::Rotation, {{0, 0.0, {EasingCurve::Step}}, {500, 90.0}}},
                 {TrackKind::Clip, {{100, ClipId{1}}, {600, ClipId{2}}}}},
                repeat};
    }

private slots:
    void timeRepeatsAsTheMotionSays() {
        QCOMPARE(motionLength(patrol({})), 1s);
        QCOMPARE(localTime(patrol(MotionRepeat::Once), 1300ms), 1s);
        QCOMPARE(localTime(patrol(MotionRepeat::Loop), 1300ms), 300ms);
        QCOMPARE(localTime(patrol(MotionRepeat::PingPong), 1300ms), 700ms);
        QCOMPARE(localTime(patrol(MotionRepeat::PingPong), 48h + 300ms), 300ms);
        QCOMPARE(localTime(patrol(MotionRepeat::Loop), -1ms), 0ms);
        QCOMPARE(localTime({}, 1h), 0ms);
    }

    void tracksHoldOutsideTheirKeysAndEaseBetween() {
        const Motion motion = patrol(MotionRepeat::Loop);
        QCOMPARE(sampleMotion(motion, 0ms), (MotionSample{.offset = Vec2{10, 0}, .rotation = 0}));
        QCOMPARE(sampleMotion(motion, 1400ms).offset, (Vec2{30, -10}));
        QCOMPARE(sampleMotion(motion, 499ms).rotation, 0.0);
        QCOMPARE(sampleMotion(motion, 500ms).rotation, 90.0);
        QCOMPARE(sampleMotionLocal(motion, 1400ms).offset, (Vec2{90, -40}));
    }

    void clipsAlwaysRunForward() {
        const Motion motion = patrol(MotionRepeat::PingPong);
        QCOMPARE(sampleMotion(motion, 250ms).clip, (ClipSample{{1}, 150ms}));
        QCOMPARE(sampleMotion(motion, 1100ms).clip, (ClipSample{{2}, 500ms}));
        QCOMPARE(sampleMotion(motion, 1450ms).clip, (ClipSample{{1}, 50ms}));
        QCOMPARE(sampleMotion(patrol(MotionRepeat::Once), 5s).clip, (ClipSample{{2}, 4400ms}));
        const Motion oneKey{{{TrackKind::Clip, {{0, ClipId{1}}}}}};
        QCOMPARE(sampleMotion(oneKey, 5s).clip, (ClipSample{{1}, 5s}));
    }

    void opacityDoesNotOvershoot() {
        const Motion fade{{{TrackKind::Opacity, {{0, 0.0, {EasingCurve::Back}}, {100, 1.0}}}}};
        QCOMPARE(sampleMotion(fade, 10ms).opacity, 0.0);
        QCOMPARE(sampleMotion(fade, 90ms).opacity, 1.0);
    }

    void malformedTracksSayNothing() {
        const Motion motion{
            {{TrackKind::Position, {{0, 1.0}}}, {TrackKind::Scale, {}}, {TrackKind::Clip, {{}}}}};
        QCOMPARE(sampleMotion(motion, 1s), MotionSample{});
        QCOMPARE(exactOffsetAt(motion, 1s), ExactOffset{});
    }

    void theExactOffsetIsTheSampledOneRounded() {
        Dice dice(1);
        for (int round = 0; round < 2000; ++round) {
            Motion motion{.repeat = static_cast<MotionRepeat>(dice.between(0, 2))};
            const int longest = dice.oneIn(2) ? 1000 : 20'000'000;
            for (int key = 0, time = 0; key < 3; ++key, time += dice.between(1, longest)) {
                motion.tracks[TrackKind::Position].push_back(
                    {time,
                     toVec2(dice.pointIn({-5000, -5000, 10'000, 10'000})),
                     {static_cast<EasingCurve>(dice.between(0, 12)),
                      static_cast<EasingMode>(dice.between(0, 2))}});
            }
            const Time time = dice.between(0, 5 * longest) * 1ms;
            const auto [x, y] = exactOffsetAt(motion, time);
            const Vec2 exact{x / 1000.0, y / 1000.0};
            QCOMPARE_LT((exact - *sampleMotion(motion, time).offset).length(), 0.001);
        }
    }
};

TILESTRIDE_TEST(MotionTimingTest)

} // namespace tilestride::test

#include "motion_timing_test.moc"
