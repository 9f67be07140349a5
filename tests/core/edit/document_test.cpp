#include "core/edit/document.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class DocumentTest : public QObject {
    Q_OBJECT

    static Edit paint(Point cell, int tile = 1) {
        return [=](Project& project) {
            project.levels.editAt(0).layers[0].as<TileLayer>()->tiles.set(cell, smallTile(tile));
        };
    }

private slots:
    void aTransactionIsOneStep() {
        Document document(smallProject());
        Transaction stroke = document.begin("Paint");
        stroke.apply(paint({1, 1}));
        stroke.apply(paint({2, 1}));
        stroke.commit();
        const Project painted = document.project();

        QCOMPARE(document.history().stepCount(), 1U);
        document.undo();
        QCOMPARE(document.project(), smallProject());
        QVERIFY(!document.isModified());
        document.redo();
        QCOMPARE(document.project(), painted);
        QVERIFY(document.isModified());
    }

    void derivedChangesJoinTheEditThatCausedThem() {
        Document document(smallProject());
        document.addDerivation(
            [](const Project& before, Project& draft) { draft.name = before.name + "+"; });
        const std::string name = document.project().name;
        Transaction drag = document.begin("Drag");
        drag.replace(paint({1, 1}));
        drag.replace(paint({2, 1}));
        QCOMPARE(document.project().name, name + "+");
        drag.commit();
        document.edit("Paint", paint({3, 1}));
        QCOMPARE(document.project().name, name + "++");

        QCOMPARE(document.history().stepCount(), 2U);
        document.moveInHistory(0);
        QCOMPARE(document.project(), smallProject());
    }

    void aTransactionRollsBackUnlessCommitted() {
        Document document(smallProject());
        document.begin("Paint").apply(paint({1, 1}));
        QCOMPARE(document.project(), smallProject());
        QVERIFY(!document.canUndo());
    }

    void undoInMidGestureOnlyCancelsIt() {
        Document document(smallProject());
        document.edit("Paint", paint({1, 1}));
        const Project before = document.project();
        Transaction stroke = document.begin("Paint");
        stroke.apply(paint({2, 2}));
        document.undo();
        stroke.apply(paint({3, 3}));
        stroke.commit();
        QCOMPARE(document.project(), before);
    }

    void anEditThatChangesNothingIsNoStep() {
        Document document(smallProject());
        document.edit("Paint", paint({1, 1}));
        document.edit("Paint", paint({1, 1}));
        QCOMPARE(document.history().stepCount(), 1U);
    }

    void stepsMergeByKeyButNotAcrossASave() {
        Document document(smallProject());
        document.edit("Paint", paint({1, 1}, 1), "key");
        document.edit("Paint", paint({1, 1}, 2), "key");
        QCOMPARE(document.history().stepCount(), 1U);
        document.markSaved();
        document.edit("Paint", paint({1, 1}, 3), "key");
        QCOMPARE(document.history().stepCount(), 2U);
        document.undo();
        QVERIFY(!document.isModified());
    }

    void theChangeSetNamesOnlyWhatChanged() {
        Document document(smallProject());
        ChangeSet heard;
        const Connection listener =
            document.changed.connect([&](const ChangeSet& changes) { heard = changes; });
        document.edit("Paint", paint({33, 1}));

        QCOMPARE(heard.levels.size(), 1U);
        QCOMPARE(heard.levels[0].cells.size(), 1U);
        QCOMPARE(heard.levels[0].cells[0].cells, (Rect{32, 0, 32, 32}));
        QVERIFY(!heard.levels[0].layers && !heard.levelList && heard.sheets.empty());
    }

    void anAmendmentSurvivesUndo() {
        Document document(smallProject());
        document.edit("Paint", paint({1, 1}));
        document.amend([](Project& project) { project.sheets.editAt(0).image.size = {256, 128}; });
        document.undo();
        QCOMPARE(document.project().sheets[0].image.size, (Size{256, 128}));
        QVERIFY(!document.isModified());
    }

    void historyDropsItsOldestStepsAtTheCap() {
        Project project = smallProject();
        History history(project, 10 * sizeof(CellGrid::Words));
        for (int x = 0; x < 30; ++x) {
            paint({x, 0})(project);
            history.push(std::to_string(x), project);
        }
        QVERIFY(history.stepCount() > 1 && history.stepCount() < 10);
        QCOMPARE(history.label(history.stepCount() - 1), "29");
    }
};

TILESTRIDE_TEST(DocumentTest)

} // namespace tilestride::test

#include "document_test.moc"
