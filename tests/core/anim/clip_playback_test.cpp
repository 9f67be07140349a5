#include "core/anim/clip_manager.h"
#include "core/anim/clip_timing.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

#include <map>

namespace tilestride::test {

using namespace std::chrono_literals;

class ClipPlaybackTest : public QObject {
    Q_OBJECT

    using Indices = std::vector<std::size_t>;
    using Events = std::vector<ClipEvent>;

    /// Each frame has one event: "a", "b" and so on.
    static Clip clipOf(const std::vector<int>& lengths, PlayDirection direction = {},
                       int repeat = 0) {
        Clip clip{.direction = direction, .repeat = repeat};
        char name = 'a';
        for (const int length : lengths) {
            clip.frames.push_back({.milliseconds = length, .events = {std::string(1, name++)}});
        }
        return clip;
    }

    static Clip randomClip(Dice& dice) {
        std::vector<int> lengths(static_cast<std::size_t>(dice.between(1, 6)));
        std::ranges::generate(lengths, [&] { return dice.oneIn(4) ? 0 : dice.between(1, 9); });
        lengths[static_cast<std::size_t>(dice.between(0, std::ssize(lengths) - 1))] += 1;
        const auto direction = static_cast<PlayDirection>(dice.between(0, 3));
        return clipOf(lengths, direction, dice.between(0, 5));
    }

    struct Moment {
        std::size_t frame = 0;
        std::map<std::string, std::int64_t> eventsSoFar;
    };

    /// Every millisecond written out, pass by pass, until the clip ends or `enough` are there.
    static std::vector<Moment> naiveMoments(const Clip& clip, std::size_t enough) {
        Indices pass;
        for (std::size_t i = 0; i < clip.frames.size(); ++i) {
            if (clip.frames[i].milliseconds > 0) {
                pass.push_back(i);
            }
        }
        using enum PlayDirection;
        if (clip.direction == Reverse || clip.direction == PingPongReverse) {
            std::ranges::reverse(pass);
        }
        const bool turns =
            clip.direction != Forward && clip.direction != Reverse && pass.size() > 1;
        std::vector<Moment> moments;
        Moment now;
        for (int done = 0; clip.repeat == 0 ? moments.size() < enough : done < clip.repeat;
             ++done) {
            for (std::size_t i = turns && done > 0 ? 1 : 0; i < pass.size(); ++i) {
                now.frame = pass[i];
                ++now.eventsSoFar[clip.frames[now.frame].events[0]];
                std::fill_n(std::back_inserter(moments), clip.frames[now.frame].milliseconds, now);
            }
            if (turns) {
                std::ranges::reverse(pass);
            }
        }
        return moments;
    }

private slots:
    void anySlicingAgreesWithCountingEveryMillisecond() {
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const Clip clip = randomClip(dice);
            const auto moments = naiveMoments(clip, 300);
            const Time length = std::ssize(moments) * 1ms;
            QCOMPARE(totalLength(clip), clip.repeat > 0 ? std::optional(length) : std::nullopt);

            ClipPlayer player{PlayableClip(clip)};
            QCOMPARE(player.frameIndex(), moments[0].frame);
            const int speed = dice.oneIn(2) ? 1000 : dice.between(300, 3000);
            player.setSpeed(speed / 1000.0);
            const int longestSlice = dice.pick(std::array{3, 20, 150}) * 1000;
            const int grain = dice.oneIn(2) ? 1000 : 1;
            Moment seen;
            int ends = 0;
            for (Time given{};;) {
                const Time slice{dice.between(0, longestSlice / grain) * grain};
                const Time time = (given += slice) * speed / 1000;
                if (time >= 300ms) {
                    break;
                }
                const ClipProgress progress = player.advance(slice);
                for (const ClipEvent& event : progress.events) {
                    seen.eventsSoFar[event.name] += event.count;
                }
                ends += progress.ended ? 1 : 0;
                const Moment& expected = *(moments.begin() + std::min(time, length - 1ms) / 1ms);
                QCOMPARE(frameAt(clip, time), expected.frame);
                QCOMPARE(player.frameIndex(), expected.frame);
                QCOMPARE(seen.eventsSoFar, expected.eventsSoFar);
                QCOMPARE(ends, time >= length ? 1 : 0);
            }
        }
    }

    void aCycleShowsItsTurningFramesOnce() {
        using enum PlayDirection;
        const std::vector lengths{0, 10, 20, 0, 30};
        QCOMPARE(playOrder(clipOf(lengths)), (Indices{1, 2, 4}));
        QCOMPARE(playOrder(clipOf(lengths, Reverse, 3)), (Indices{4, 2, 1}));
        QCOMPARE(playOrder(clipOf(lengths, PingPong)), (Indices{1, 2, 4, 2}));
        QCOMPARE(playOrder(clipOf(lengths, PingPongReverse, 2)), (Indices{4, 2, 1, 2}));
        QCOMPARE(playOrder(clipOf(lengths, PingPong, 1)), (Indices{1, 2, 4}));
        QCOMPARE(cycleLength(clipOf(lengths, PingPong)), 80ms);
    }

    void clipsOfNoLengthStandStill() {
        for (const Clip& clip : {clipOf({}), clipOf({}, {}, 2), clipOf({0, 0}),
                                 clipOf({0, -5}, PlayDirection::PingPong, 3)}) {
            ClipPlayer player{PlayableClip(clip)};
            const ClipProgress progress = player.advance(1h);
            QVERIFY(progress.events.empty());
            QCOMPARE(progress.ended, clip.repeat > 0);
            QVERIFY(!player.advance(1h).ended);
            QCOMPARE(player.frame() == nullptr, clip.frames.empty());
            QCOMPARE(player.frameIndex(), frameAt(clip, 1h));
        }
    }

    void aJumpOfYearsCountsEveryEventInOrder() {
        ClipPlayer player{PlayableClip(clipOf({1, 1}))};
        QCOMPARE(player.advance(0ms).events, (Events{{"a", 1}}));
        QCOMPARE(player.advance(2'000'000'000'001ms).events,
                 (Events{{"b", 1'000'000'000'001}, {"a", 1'000'000'000'000}}));
        QCOMPARE(player.frameIndex(), 1U);
    }

    void extremeNumbersDoNotOverflow() {
        constexpr int most = std::numeric_limits<int>::max();
        const Clip clip = clipOf({most, most, most}, PlayDirection::PingPong, most);
        QCOMPARE(totalLength(clip), Time::max());
        QCOMPARE(frameAt(clip, Time::min()), 0U);
        ClipPlayer player{PlayableClip(clip)};
        player.setSpeed(1e300);
        QVERIFY(!player.advance(Time::max()).ended);
        QVERIFY(player.advance(Time::max()).ended);
        QCOMPARE(player.frameIndex(), frameAt(clip, Time::max()));
    }

    void itPausesAndRestarts() {
        ClipPlayer player{PlayableClip(clipOf({10, 10}, {}, 1))};
        player.setSpeed(-1);
        QCOMPARE(player.speed(), 0.0);
        player.advance(1h);
        QCOMPARE(player.frameIndex(), 0U);
        player.setSpeed(2);
        QVERIFY(player.advance(10ms).ended);
        QCOMPARE(player.frame(), &player.clip().frames[1]);
        player.restart();
        QVERIFY(!player.hasEnded());
        QCOMPARE(player.advance(-1h).events, (Events{{"a", 1}}));
    }

    void theManagerDropsWhatHasEnded() {
        ClipManager manager;
        const PlaybackId once = manager.play(PlayableClip(clipOf({10}, {}, 1)));
        const PlayableClip loop(clipOf({20, 20}));
        std::vector<PlaybackId> loops(8);
        std::ranges::generate(loops, [&] { return manager.play(loop); });
        QCOMPARE(manager.advance(0ms).size(), 9U);

        const auto reports = manager.advance(10ms);
        QCOMPARE(reports.size(), 1U);
        QCOMPARE(reports[0].id, once);
        QVERIFY(reports[0].progress.ended);
        QVERIFY(!manager.find(once));
        QVERIFY(!manager.stop(once));
        QCOMPARE(manager.advance(10ms).size(), 8U);

        for (std::size_t left = loops.size(); const PlaybackId id : loops) {
            QCOMPARE(manager.size(), left--);
            QCOMPARE(std::as_const(manager).find(id)->frameIndex(), 1U);
            QVERIFY(manager.stop(id));
            QVERIFY(!manager.stop(id));
        }
    }
};

TILESTRIDE_TEST(ClipPlaybackTest)

} // namespace tilestride::test

#include "clip_playback_test.moc"
