#include "core/play/platformer/jump_measures.h"
#include "core/solve/platformer/jumps/jump_arcs.h"
#include "core/solve/platformer/jumps/jump_slack.h"
#include "tests/core/play/platformer/course_parts.h"
#include "tests/support/test_suite.h"

#include <string>

namespace tilestride::test {
namespace {

/// The floor of `flatCourse` ends at x = 1200. Beyond the pit are more floor and a goal.
Project withPit(Project project, double width) {
    placeEntity(project, builtin::block, {1200 + width, 400, 400, 400});
    placeEntity(project, builtin::goal, {1580, 330, 20, 70});
    return project;
}

std::string runAndJumpAt(int tick) {
    return std::to_string(tick - 1) + " R\n45 RJ\n80 R\n";
}

bool winsByJumpingAt(const Project& project, int tick) {
    Run run(project);
    run.hold({Action::Right}, tick - 1);
    run.hold({Action::Right, Action::Jump}, 30);
    run.hold({Action::Right}, 95);
    return run.world.fate == Fate::Won;
}

} // namespace

class JumpsTest : public QObject {
    Q_OBJECT

private slots:
    void arcsLeaveTheGroundUnderThePointBothWays() {
        const Stage stage = Run(flatCourse()).stage;
        const auto arcs = jumpArcs(stage, {600, 250});
        QCOMPARE(arcs.size(), 4U);
        const double full = measureJump(stage.settings, {40, 40}).distance * 40;
        for (const JumpArc& arc : arcs) {
            QCOMPARE(arc.feet.front(), (Vec2{600, 400}));
            QCOMPARE(arc.end, JumpEnd::Landed);
            const double across = (arc.feet.back().x - 600) * (arc.leftward ? -1 : 1);
            QVERIFY(arc.kind == JumpKind::Full ? across == full : across > 0 && across < full);
        }
        QCOMPARE(jumpArcs(stage, {600, 420}), arcs);
        QVERIFY(jumpArcs(stage, {1400, 250}).empty());
        QCOMPARE(jumpArcs(stage, {1190, 390}).back().end, JumpEnd::Died);
    }

    void aRunningJumpGoesFartherWhereThereIsAcceleration() {
        const auto arcs = jumpArcs(Run(modernCourse()).stage, {600, 390});
        QCOMPARE(arcs.size(), 6U);
        QCOMPARE(arcs[5].kind, JumpKind::Running);
        QVERIFY(arcs[5].feet.back().x > arcs[4].feet.back().x);
    }

    void slackIsTheTicksAtWhichAPitIsCleared() {
        int framePerfect = 0;
        for (const auto& [course, edge] : {std::pair{flatCourse(), 220}, {modernCourse(), 187}}) {
            for (int width = 200; width <= 300; width += 5) {
                const Project project = withPit(course, width);
                std::vector<int> winning;
                for (int tick = edge - 14; tick <= edge + 14; ++tick) {
                    if (winsByJumpingAt(project, tick)) {
                        winning.push_back(tick);
                    }
                }
                if (winning.empty() || winning.front() == edge - 14) {
                    continue;
                }
                const auto jumps = jumpSlack(Run(project).stage, runAndJumpAt(winning.back()));
                QCOMPARE(jumps.front().tick, winning.back());
                QCOMPARE(jumps.front().later, 0);
                QCOMPARE(jumps.front().earlier,
                         std::min(static_cast<int>(winning.size()) - 1, mostSlack));
                framePerfect += jumps.front().isFramePerfect() ? 1 : 0;
            }
        }
        QVERIFY(framePerfect >= 2);
    }

    void aNeedlessJumpHasAllTheSlackAndAFatalOneNone() {
        const Stage stage = Run(flatCourse()).stage;
        const auto jumps = jumpSlack(stage, "50 R\n10 RJ\n150 R\n20 RJ\n90 R\n");
        QCOMPARE(jumps.size(), 1U);
        QCOMPARE(jumps.front().window(), 2 * mostSlack + 1);
        QVERIFY(jumpSlack(stage, "nonsense").empty());
    }
};

TILESTRIDE_TEST(JumpsTest)

} // namespace tilestride::test

#include "jumps_test.moc"
