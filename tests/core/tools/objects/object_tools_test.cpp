#include "core/model/built_in_prefabs.h"
#include "tests/core/tools/objects/object_builder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class ObjectToolsTest : public QObject {
    Q_OBJECT

private slots:
    void placingNeedsNoLayerOrPrefabAndIsOneStep() {
        ObjectBuilder user;
        user.workspace.document.edit("Set up", [](Project& draft) { draft.prefabs = {}; });
        const Project before = user.workspace.project();
        const LayerId ground = *user.workspace.layer;
        user.use(tool::goal);
        user.click(user.at({3, 4}));
        QCOMPARE(user.boxes(), (Boxes{{48, 64, 16, 16}}));
        QVERIFY(user.workspace.project().prefabs.contains(builtin::goal));
        QCOMPARE(*user.workspace.layer, ground);
        user.workspace.document.undo();
        QCOMPARE(user.workspace.project(), before);
    }

    void theSpawnStandsInItsCellAndIsMovedNotAdded() {
        ObjectBuilder user;
        user.use(tool::spawn);
        user.click(user.at({2, 5}));
        QCOMPARE(user.boxes(), (Boxes{{32, 68, 16, 28}}));
        user.workspace.editLevel("Shift",
                                 [](Level& level) { level.layers[1].style.offset = {5, 7}; });
        user.click(user.at({10, 9}));
        QCOMPARE(user.boxes(), (Boxes{{160, 132, 16, 28}}));

        user.lockObjects();
        user.click(user.at({1, 1}));
        QCOMPARE(user.boxes(), (Boxes{{160, 132, 16, 28}}));
        QVERIFY(QString(user.tools.hint()).contains("locked"));
    }

    void blocksSnapToPixelsOrCells() {
        ObjectBuilder user;
        user.use(tool::block);
        user.drag({{50.2, 40.7}, {10.4, 20.1}});
        user.drag({{100, 100}, {130, 105}}, {.control = true});
        user.click({200, 200});
        QCOMPARE(user.boxes(), (Boxes{{10, 20, 40, 21}, {96, 96, 48, 16}, {192, 192, 16, 16}}));
        QCOMPARE(user.level().layers.size(), 2U);
    }

    void escapeCancelsEveryDrag() {
        for (const char* name : {tool::selectObjects, tool::block, tool::spawn}) {
            for (const Vec2 start : {Vec2{30, 30}, {50, 50}}) {
                ObjectBuilder user;
                user.addBlock({10, 10, 40, 40});
                const Project before = user.workspace.project();
                user.use(name);
                user.hold({start, {90, 90}});
                user.tools.key(ToolKey::Escape, {});
                user.release();
                QCOMPARE(user.workspace.project(), before);
            }
        }
    }

    void clicksAndBoxesSelect() {
        ObjectBuilder user;
        const EntityId left = user.addBlock({10, 10, 40, 40});
        const EntityId right = user.addBlock({100, 10, 40, 40});
        user.click({30, 30}, {.shift = true});
        QCOMPARE(user.selection(), (std::vector{right, left}));
        user.click({120, 30}, {.control = true});
        QCOMPARE(user.selection(), std::vector{left});
        user.click({300, 300});
        QVERIFY(user.selection().empty());
        user.drag({{0, 0}, {110, 20}});
        QCOMPARE(user.selection(), (std::vector{left, right}));
        user.drag({{0, 0}, {20, 20}}, {.control = true});
        QCOMPARE(user.selection(), std::vector{right});
        QCOMPARE(user.steps(), 2U);
    }

    void pickingFollowsDrawOrderAndShape() {
        ObjectBuilder user;
        const EntityId first = user.addBlock({100, 100, 80, 80});
        const EntityId second = user.addBlock({100, 100, 80, 80});
        const auto pick = [&](Vec2 point) {
            user.workspace.selectedEntities.set({});
            user.click(point);
            return user.selection().empty() ? EntityId{} : user.selection().front();
        };
        QCOMPARE(pick({140, 140}), second);
        user.set(first, field::depth, 1);
        QCOMPARE(pick({140, 140}), first);
        user.set(first, field::shapeKind, toEnumValue(ShapeKind::Ellipse));
        QCOMPARE(pick({103, 103}), second);
        user.set(second, field::rotation, 45);
        QCOMPARE(pick({100, 200}), second);
        QCOMPARE(pick({50, 110}), EntityId{});
        user.lockObjects();
        QCOMPARE(pick({140, 140}), EntityId{});
    }

    void draggingMovesTheWholeSelection() {
        ObjectBuilder user;
        user.addBlock({10, 10, 40, 40});
        user.addBlock({100, 10, 40, 40});
        selectAllEntities(user.workspace);
        user.drag({{30, 30}, {90, 90}, {37.3, 34.8}});
        QCOMPARE(user.boxes(), (Boxes{{17, 15, 40, 40}, {107, 15, 40, 40}}));
        QCOMPARE(user.steps(), 3U);
        user.drag({{30, 30}, {44, 40}}, {.control = true});
        QCOMPARE(user.boxes().front(), (RectF{32, 24, 40, 40}));
    }

    void eachHandleMovesItsOwnEdges() {
        Region(Rect{-1, -1, 3, 3})
            .subtracted(Region::fromCells({{0, 0}}))
            .forEachCell([](Point side) {
                ObjectBuilder user;
                user.addBlock({100, 100, 40, 40});
                QCOMPARE(user.shown<HandleOverlay>().size(), 9U);
                const Vec2 handle = Vec2{120, 120} + toVec2(side) * 20;
                user.drag({handle, handle + Vec2{7, 9}});
                const Rect wanted = Rect::fromEdges(side.x < 0 ? 107 : 100, side.y < 0 ? 109 : 100,
                                                    side.x > 0 ? 147 : 140, side.y > 0 ? 149 : 140);
                QCOMPARE(user.boxes(), Boxes{toRectF(wanted)});
            });
    }

    void resizingFollowsRotationAndStopsAtTheFarEdge() {
        ObjectBuilder user;
        user.set(user.addBlock({100, 100, 40, 20}), field::rotation, 90);
        user.drag({{90, 100}, {90, 80}});
        QCOMPARE(user.boxes(), (Boxes{{80, 80, 20, 60}}));
        user.drag({{90, 80}, {90, 300}});
        QCOMPARE(user.boxes(), (Boxes{{80, 139, 20, 1}}));
    }

    void commandsLeaveLockedLayersAlone() {
        ObjectBuilder user;
        user.addBlock({10, 10, 40, 40});
        user.lockObjects();
        user.tools.key(ToolKey::Right, {});
        deleteSelectedEntities(user.workspace);
        duplicateSelectedEntities(user.workspace);
        QCOMPARE(user.boxes(), (Boxes{{10, 10, 40, 40}}));
    }
};

TILESTRIDE_TEST(ObjectToolsTest)

} // namespace tilestride::test

#include "object_tools_test.moc"
