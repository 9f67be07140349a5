#include "core/model/built_in_prefabs.h"
#include "core/play/platformer/sweep.h"
#include "core/play/runs/trail.h"
#include "core/scene/play_session.h"
#include "tests/support/course.h"
#include "tests/support/obstacle_course.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class RewindTest : public QObject {
    Q_OBJECT

    static PlaySession walkedRight(const Project& project, std::int64_t ticks) {
        PlaySession session = PlaySession::start(project, project.levels[0]).value();
        for (std::int64_t i = 0; i < ticks; ++i) {
            session.tick({Action::Right});
        }
        return session;
    }

private slots:
    void rewindingAndReplayingGivesTheSameState() {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Dice dice(seed);
            const Project project = obstacleCourse(dice);
            const std::vector<Actions> inputs = buttonMashing(dice, 400);
            PlaySession session = walkedRight(project, 0);
            std::vector hashes{session.world().hash()};
            for (const Actions held : inputs) {
                session.tick(held);
                hashes.push_back(session.world().hash());
            }
            const RectF seen = session.shot({800, 520}).area;

            const auto from = static_cast<std::size_t>(dice.between(0, 399));
            session.rewindTo(static_cast<std::int64_t>(from));
            for (const Actions detour : buttonMashing(dice, 50)) {
                session.tick(detour);
            }
            session.rewindTo(static_cast<std::int64_t>(from));
            for (std::size_t tick = from; tick < inputs.size(); ++tick) {
                QCOMPARE(session.world().hash(), hashes[tick]);
                session.tick(inputs[tick]);
            }
            QCOMPARE(session.world().hash(), hashes.back());
            QCOMPARE(session.shot({800, 520}).area, seen);
            QVERIFY(inputsOfEachTick(session.inputsText()).value() == inputs);
            QCOMPARE(traceRun(project, session.run()).value().endHash, hashes.back());
        }
    }

    void theFutureIsKeptUntilPlayGoesOn() {
        PlaySession session = walkedRight(flatCourse(), 20);
        session.rewindTo(5);
        QCOMPARE(session.inputsText(), "5 R\n");
        session.rewindTo(99);
        QCOMPARE(session.world().tick, 20);
        session.rewindTo(5);
        session.tick({Action::Left, Action::Jump});
        session.tick({});
        QCOMPARE(session.lastPosition(), 7);
        QCOMPARE(session.inputsText(), "5 R\n1 LJ\n1 -\n");
    }

    void onlyTheWorldsAreCapped() {
        PlaySession session = walkedRight(flatCourse(), PlaySession::ticksKept + 10);
        session.rewindTo(0);
        QCOMPARE(session.world().tick, 10);
        session.tick({});
        QCOMPARE(session.inputsText(), "10 R\n1 -\n");
    }

    void aRewoundWorldFitsTheEditedLevel() {
        Project project = flatCourse();
        PlaySession session = walkedRight(project, 60);
        placeEntity(project, builtin::block, {200, 360, 40, 40});
        QVERIFY(session.follow(project, project.levels[0]));
        session.rewindTo(20);
        QVERIFY(!overlapsSolid({session.stage(), session.world().tick},
                               playerBox(session.stage(), session.world())));
    }

    void theTrailMarksDeathsAndFollowsTheLevel() {
        Project project = flatCourse();
        placeEntity(project, builtin::goal, {500, 360, 40, 40});
        const Run run = walkedRight(project, 100).run();
        const Trail clear = traceRun(project, run).value();
        QVERIFY(clear.won && clear.deaths.empty());
        QCOMPARE(clear.ticks, 73);
        QCOMPARE(clear.strokes.at(0), (Points{{120, 365}, {485, 365}}));

        placeEntity(project, builtin::hazard, {400, 360, 40, 40});
        const Trail blocked = traceRun(project, run).value();
        QVERIFY(!blocked.won);
        QCOMPARE(blocked.deaths, (Points{{385, 365}}));
        QCOMPARE(blocked.strokes.size(), 2U);
        QVERIFY(!traceRun({}, run));
    }
};

TILESTRIDE_TEST(RewindTest)

} // namespace tilestride::test

#include "rewind_test.moc"
