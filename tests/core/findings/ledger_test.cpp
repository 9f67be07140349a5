#include "core/model/built_in_prefabs.h"
#include "core/solve/findings/ledger.h"
#include "tests/support/course.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

#include <QTest>

namespace tilestride::test {
namespace {

using namespace std::chrono_literals;

/// Does the next inquiry, but takes `verdict` in place of a search. Nothing, if there is none.
std::optional<Inquiry> inquire(Ledger& ledger, const Interest& interest, Verdict verdict) {
    auto inquiry = ledger.nextInquiry(interest);
    if (inquiry && inquiry->question == Question::Verdict) {
        inquiry->findings->result = std::make_shared<const CourseResult>(CourseResult{{verdict}});
        inquiry->findings->timeGiven = inquiry->timeLimit;
    } else if (inquiry && inquiry->question == Question::Survey) {
        inquiry->findings->survey.emplace();
    } else if (inquiry) {
        inquiry->work()({})(*inquiry->findings);
    }
    return inquiry;
}

std::vector<Question> inquireAll(Ledger& ledger, const Interest& interest, Verdict verdict) {
    std::vector<Question> asked;
    while (const auto inquiry = inquire(ledger, interest, verdict)) {
        asked.push_back(inquiry->question);
    }
    return asked;
}

void paintFirstLayer(Project& project, int tile) {
    project.levels.editAt(0).layers[0].as<TileLayer>()->tiles.set({50, 3}, smallTile(tile));
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

private slots:
    void onlyEditsThatCanMatterOutdateALevel() {
        using Change = std::function<void(Project&)>;
        Project base = flatCourse();
        base.sheets.editAt(0).tiles[{1, 0}].collision.emplace_back();
        const auto outdates = [&base](const Change& change) {
            Ledger ledger;
            ledger.follow(base);
            Project edited = base;
            change(edited);
            return std::ranges::count(ledger.follow(edited), base.levels[0].id) == 1;
        };
        const auto level = [](Project& project) -> Level& { return project.levels.editAt(0); };
        QVERIFY(!outdates([&](Project& p) { level(p).name = "Other"; }));
        QVERIFY(!outdates([&](Project& p) { level(p).replays.emplace_back(); }));
        QVERIFY(!outdates([&](Project& p) { level(p).layers.back().style.visible = false; }));
        QVERIFY(!outdates([](Project& p) { paintFirstLayer(p, 0); }));

        QVERIFY(outdates([](Project& p) { paintFirstLayer(p, 1); }));
        QVERIFY(outdates([](Project& p) { placeEntity(p, builtin::goal, {0, 0, 9, 9}); }));
        QVERIFY(outdates([](Project& p) { p.settings.set("gravity", {2.0}); }));
        QVERIFY(outdates([](Project& p) { p.sheets.editAt(0).tiles.clear(); }));
        QVERIFY(outdates([](Project& p) { p.prefabs.editAt(0).components.clear(); }));
        QVERIFY(outdates([](Project& p) { p.levels.add({{.id = LevelId{7}}}); }));
        QVERIFY(outdates([&](Project& p) { level(p).size.width = 9; }));
        QVERIFY(outdates([&](Project& p) { level(p).layers.back().style.offset.x = 1; }));
        QVERIFY(outdates([&](Project& p) { level(p).layers[0].collision = CollisionKind::Solid; }));
        level(base).unbounded = true;
        QVERIFY(outdates([](Project& p) { paintFirstLayer(p, 0); }));
    }

    void theLevelInSightComesFirstAndGetsMoreTime() {
        Project project = flatCourse();
        Level copy = project.levels[0];
        copy.id = LevelId{7};
        project.levels.add(copy);
        Ledger ledger;
        ledger.follow(project);
        using enum Question;
        QCOMPARE(
            inquireAll(ledger, {.level = copy.id, .survey = true}, tilestride::Verdict::Unknown),
            (std::vector{Stage, Verdict, Survey, Stage, Verdict}));

        const Interest first{project.levels[0].id};
        QCOMPARE(ledger.find(first.level)->timeGiven, 1s);
        QCOMPARE(inquire(ledger, first, tilestride::Verdict::Unknown)->timeLimit, 5s);
        QVERIFY(!ledger.nextInquiry(first));
        ledger.searchLonger(first.level);
        QCOMPARE(ledger.nextInquiry(first)->timeLimit, 30s);
        QCOMPARE(inquireAll(ledger, first, tilestride::Verdict::Beatable),
                 (std::vector{Verdict, Slack}));
    }

    void anEarlierVersionGetsItsFindingsBack() {
        const Project before = flatCourse();
        const LevelId level = before.levels[0].id;
        Ledger ledger;
        ledger.follow(before);
        inquireAll(ledger, {level}, Verdict::Impossible);
        // More than are kept, as in a drag: those that were never searched take no room.
        for (int x = 0; x < 40; ++x) {
            Project after = before;
            placeEntity(after, builtin::goal, {x * 1.0, 0, 9, 9});
            ledger.follow(after);
            QVERIFY(!ledger.find(level)->result);
        }
        ledger.follow(before);
        QVERIFY(ledger.find(level)->result);
        QVERIFY(!ledger.nextInquiry({level}));
    }
};

TILESTRIDE_TEST(LedgerTest)

} // namespace tilestride::test

#include "ledger_test.moc"
