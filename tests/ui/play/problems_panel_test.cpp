#include "core/model/built_in_prefabs.h"
#include "tests/support/course.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/canvas/level_canvas.h"

#include <QToolButton>
#include <QTreeView>

namespace tilestride::test {

class ProblemsPanelTest : public QObject {
    Q_OBJECT

    static Project courseWithGoal() {
        Project project = flatCourse();
        project.sheets.editAt(0).image.path.clear();
        placeEntity(project, builtin::goal, {200, 360, 40, 40});
        return project;
    }
    static QString count(EditorDriver& editor) {
        return editor.find<QToolButton>("problems.count")->text();
    }
    static QTreeView* openList(EditorDriver& editor) {
        QTest::mouseClick(editor.find("problems.count"), Qt::LeftButton);
        QCoreApplication::processEvents();
        return editor.find<QTreeView>("problems.list");
    }
    static void click(QTreeView* list, int column) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, column)).center());
    }

private slots:
    void aClickGoesToThePlaceAndAnotherFixesIt() {
        EditorDriver editor;
        Project project = courseWithGoal();
        Entity& extra = placeEntity(project, builtin::player, {900, 330, 40, 70});
        extra.name = "<b>%1";
        const EntityId id = extra.id;
        Level other;
        other.id = LevelId{0x8000};
        project.levels.insert(0, other);
        editor.workspace().document.reset(project);
        QTRY_COMPARE(count(editor), "1 warning");
        QVERIFY(!editor.find("problems.list")->isVisible());

        QTreeView* list = openList(editor);
        const QModelIndex place = list->model()->index(0, 1);
        QVERIFY(place.data().toString().endsWith("› <b>%1"));
        QVERIFY(place.data(Qt::ToolTipRole).toString().contains("&lt;b&gt;%1"));
        ui::LevelCanvas& canvas = editor.context().canvas;
        canvas.setViewOf(project.levels[1].id, {{0, 0}, 4});
        click(list, 0);
        QVERIFY(*editor.workspace().selectedEntities == std::vector{id});
        QVERIFY((canvas.viewport().center() - Vec2{920, 365}).length() < 2);
        // What is in sight already does not move the view.
        canvas.viewport().centerOn({900, 360});
        click(list, 0);
        QVERIFY((canvas.viewport().center() - Vec2{900, 360}).length() < 2);

        click(list, 2);
        QVERIFY(!findEntity(editor.level(), id));
        QTRY_COMPARE(count(editor), "No problems");
        editor.press("Ctrl+Z");
        QVERIFY(editor.project() == project);
        QTRY_COMPARE(count(editor), "1 warning");
    }

    void keysGoAndFix() {
        EditorDriver editor;
        Project project = courseWithGoal();
        project.levels.editAt(0).layers[0].as<TileLayer>()->tiles.set({3, 4},
                                                                      {{SheetId{0x9000}, {}}});
        const LayerId id = project.levels[0].layers[0].id;
        editor.workspace().document.reset(project);
        QTRY_COMPARE(count(editor), "1 error");
        openList(editor);
        editor.press("Down");
        editor.press("Return");
        QVERIFY(*editor.workspace().layer == id);
        QVERIFY(*editor.workspace().selectedCells == Region(Rect{3, 4, 1, 1}));
        editor.press("Ctrl+Return");
        QVERIFY(editor.level().layers[0].as<TileLayer>()->tiles.empty());
    }

    void theSearchsVerdictIsListed() {
        EditorDriver editor;
        editor.workspace().document.reset(courseWithGoal());
        editor.workspace().document.edit("Wall", [](Project& draft) {
            placeEntity(draft, builtin::block, {140, 0, 40, 400});
            placeEntity(draft, builtin::block, {60, 290, 40, 110});
            placeEntity(draft, builtin::block, {60, 290, 100, 40});
        });
        QTRY_COMPARE_WITH_TIMEOUT(count(editor), "1 error", 60'000);
        QVERIFY(openList(editor)->model()->index(0, 0).data().toString().contains("impossible"));
        editor.press("Ctrl+Z");
        QTRY_COMPARE(count(editor), "No problems");
    }
};

TILESTRIDE_TEST(ProblemsPanelTest)

} // namespace tilestride::test

#include "problems_panel_test.moc"
