#include "core/anim/timer_queue.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

using namespace std::chrono_literals;

class TimerQueueTest : public QObject {
    Q_OBJECT

    struct Plan {
        Time delay;
        bool repeats = false;
        /// The index of the timer that this one cancels, if there is such a one.
        std::size_t victim = 0;
    };
    using Firings = std::vector<std::pair<Time, std::size_t>>;

    static Firings naiveFirings(const std::vector<Plan>& plans, Time end) {
        Firings firings;
        std::map<std::size_t, bool> cancelled;
        for (Time now = 1ms; now <= end; now += 1ms) {
            for (std::size_t i = 0; i < plans.size(); ++i) {
                const Plan& plan = plans[i];
                if (!cancelled[i] && (plan.repeats ? now % plan.delay == 0ms : now == plan.delay)) {
                    firings.emplace_back(now, i);
                    cancelled[plan.victim] = true;
                }
            }
        }
        return firings;
    }

private slots:
    void anySlicingAgreesWithCountingEveryMillisecond() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            TimerQueue timers;
            std::vector<Plan> plans;
            std::map<std::size_t, TimerId> ids;
            Firings firings;
            for (std::size_t i = 0; i < 8; ++i) {
                plans.push_back({dice.between(1, 30) * 1ms, dice.oneIn(2),
                                 static_cast<std::size_t>(dice.between(0, 20))});
                const auto fire = [&, i] {
                    timers.cancel(ids[plans[i].victim]);
                    firings.emplace_back(timers.now(), i);
                };
                ids[i] = plans[i].repeats ? timers.every(plans[i].delay, fire)
                                          : timers.after(plans[i].delay, fire);
            }
            while (timers.now() < 100ms) {
                timers.advance(Time{dice.between(0, 40'000)});
            }
            QCOMPARE(firings, naiveFirings(plans, timers.now()));
        }
    }

    void cancellingSaysWhetherItDid() {
        TimerQueue timers;
        const TimerId early = timers.after(-1ms, {});
        const TimerId never = timers.after(Time::max(), {});
        timers.advance(Time::max());
        timers.advance(Time::max());
        QVERIFY(!timers.cancel(early));
        QVERIFY(timers.cancel(never));
        QVERIFY(!timers.cancel(never));
        QCOMPARE(timers.size(), 0U);
    }

    void noIntervalIsRefused() {
        TimerQueue timers;
        QVERIFY(!timers.every(0ms, [] {}));
        QCOMPARE(timers.size(), 0U);
    }

    void anEndlessChainWithoutDelayDoesNotHang() {
        TimerQueue timers;
        int calls = 0;
        TimerQueue::Callback again = [&] {
            ++calls;
            timers.after(0ms, again);
        };
        timers.after(0ms, again);
        timers.advance(1h);
        QCOMPARE(calls, 1000);
        timers.advance(1h);
        QCOMPARE_GE(calls, 2000);
    }

    void aCallbackThatThrowsLosesNoOtherTimer() {
        TimerQueue timers;
        Time fired{};
        timers.after(1ms, [] { throw std::runtime_error("from a game"); });
        timers.after(2ms, [&] { fired = timers.now(); });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, timers.advance(5ms));
        timers.advance(0ms);
        QCOMPARE(fired, 2ms);
        QCOMPARE(timers.now(), 5ms);
    }
};

TILESTRIDE_TEST(TimerQueueTest)

} // namespace tilestride::test

#include "timer_queue_test.moc"
