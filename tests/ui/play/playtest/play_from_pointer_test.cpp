#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"
#include "tests/ui/play/playtest/playing.h"

namespace tilestride::test {

class PlayFromPointerTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelNeedsNoSpawn_data() {
        QTest::addColumn<bool>("hasPrefabs");
        QTest::newRow("with the player prefab") << true;
        QTest::newRow("without") << false;
    }
    void aLevelNeedsNoSpawn() {
        QFETCH(bool, hasPrefabs);
        Project project = smallProject();
        Layer& ground = project.levels.editAt(0).layers[0];
        ground.collision = CollisionKind::Solid;
        ground.as<TileLayer>()->tiles.fill(Region(Rect{0, 10, 40, 1}), smallTile(1));
        if (!hasPrefabs) {
            project.prefabs = {};
        }
        Playing editor(project, {});
        moveMouse(editor.canvas(), editor.atCell({5, 5}));
        editor.press("Shift+F5");
        QVERIFY(editor.view->session());
        editor.runTicks(60);
        QCOMPARE(editor.position().y, 160.0 - 28);

        const PlaySession& session = *editor.view->session();
        const DrawList list = session.draw(session.shot({800, 520}));
        const auto player = std::ranges::find(list.items, standInPlayer().id, &DrawItem::entity);
        QVERIFY(player != list.items.end());
        QVERIFY(editor.project() == project);
    }
};

TILESTRIDE_TEST(PlayFromPointerTest)

} // namespace tilestride::test

#include "play_from_pointer_test.moc"
