#include "core/tools/objects/arrange_commands.h"
#include "core/tools/objects/entity_links.h"
#include "tests/core/tools/objects/object_builder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class ReshapeObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void rotatingSnapsWithShiftAndKeepsTheCentre() {
        ObjectBuilder user;
        user.addBlock({100, 100, 40, 20});
        user.drag({{120, 78}, {220, 118}}, {.shift = true});
        QCOMPARE(user.selected().get(field::rotation), 90.0);
        QCOMPARE(user.boxes(), (Boxes{{110, 90, 20, 40}}));
        QVERIFY(!user.selected().entity().components.at("transform").contains("scale"));
    }

    void severalResizeOrScaleTogether() {
        for (const bool scales : {false, true}) {
            ObjectBuilder user;
            user.options->handlesScale.set(scales);
            user.addBlock({0, 0, 20, 20});
            user.addBlock({20, 20, 20, 20});
            selectAllEntities(user.workspace);
            user.drag({{40, 40}, {80, 60}});
            QCOMPARE(user.boxes(), (Boxes{{0, 0, 40, 30}, {40, 30, 40, 30}}));
            QCOMPARE(user.selected().get(field::scale), (scales ? Vec2{2, 1.5} : Vec2{1, 1}));
            QCOMPARE(user.selected().get(field::size), (scales ? Vec2{20, 20} : Vec2{40, 30}));
        }
    }

    void verticesAreMovedAddedAndDeleted() {
        ObjectBuilder user;
        user.addPolygon({{100, 100}, {200, 100}, {200, 200}});
        user.drag({{200, 200}, {210, 220}});
        user.drag({{150, 100}, {150, 80}});
        QCOMPARE(user.selected().get(field::points),
                 (Points{{0, 0}, {50, -20}, {100, 0}, {110, 120}}));
        user.doubleClick({200, 100});
        user.doubleClick({100, 100});
        QCOMPARE(user.selected().get(field::points), (Points{{0, 0}, {50, -20}, {110, 120}}));
    }

    void flippingMirrorsPlacesAndPoints() {
        ObjectBuilder user;
        user.addBlock({0, 0, 10, 10});
        user.addPolygon({{50, 0}, {100, 0}, {100, 40}});
        selectAllEntities(user.workspace);
        const Project before = user.workspace.project();
        flipSelectedEntities(user.workspace, ArrangeAxis::Horizontal);
        QCOMPARE(user.boxes(), (Boxes{{90, 0, 10, 10}, {0, 0, 50, 40}}));
        QCOMPARE(user.view(user.selection()[1]).get(field::points),
                 (Points{{50, 0}, {0, 0}, {0, 40}}));
        flipSelectedEntities(user.workspace, ArrangeAxis::Horizontal);
        QCOMPARE(user.workspace.project(), before);
    }

    void altClickReachesBeneathAndItCanThenBeDragged() {
        ObjectBuilder user;
        const EntityId below = user.addBlock({0, 0, 80, 80});
        user.addBlock({0, 0, 80, 80});
        user.click({40, 40}, {.alt = true});
        QCOMPARE(user.selection(), std::vector{below});
        user.drag({{40, 40}, {50, 40}});
        QCOMPARE(user.boxes(), (Boxes{{10, 0, 80, 80}, {0, 0, 80, 80}}));
    }

    void alignsAndDistributes() {
        ObjectBuilder user;
        for (const RectF& box : Boxes{{0, 0, 10, 10}, {90, 30, 10, 20}, {20, 5, 20, 10}}) {
            user.addBlock(box);
        }
        selectAllEntities(user.workspace);
        alignSelectedEntities(user.workspace, ArrangeAxis::Vertical, 1);
        distributeSelectedEntities(user.workspace, ArrangeAxis::Horizontal);
        QCOMPARE(user.boxes(), (Boxes{{0, 40, 10, 10}, {90, 30, 10, 20}, {40, 40, 20, 10}}));
    }

    void depthCommandsWriteDepthOnlyWhenTheyMust() {
        ObjectBuilder user;
        const EntityId a = user.addBlock({0, 0, 20, 20});
        const EntityId b = user.addBlock({5, 0, 20, 20});
        const EntityId c = user.addBlock({9, 0, 20, 20});
        const auto order = [&] {
            return idsOf(editableEntities(user.workspace.project(), user.level()));
        };
        restackSelectedEntities(user.workspace, DepthMove::Backward);
        QCOMPARE(order(), (std::vector{a, c, b}));
        QVERIFY(!user.view(c).entity().components.contains("transform"));
        user.set(b, field::depth, 5);
        chooseEntities(user.workspace, {a, c});
        restackSelectedEntities(user.workspace, DepthMove::ToFront);
        QCOMPARE(order(), (std::vector{b, a, c}));
        restackSelectedEntities(user.workspace, DepthMove::ToBack);
        QCOMPARE(order(), (std::vector{a, c, b}));
    }

    void movingToALayerKeepsThePlace() {
        ObjectBuilder user;
        const EntityId block = user.addBlock({0, 0, 20, 20});
        user.workspace.editLevel("Shift",
                                 [](Level& level) { level.layers[1].style.offset = {5, 7}; });
        moveSelectedEntitiesToLayer(user.workspace, LayerId{0x7777});
        QCOMPARE(layerOfEntity(user.level(), block)->id, LayerId{0x7777});
        QCOMPARE(user.boxes(), (Boxes{{5, 7, 20, 20}}));
        QCOMPARE(user.selection(), std::vector{block});
    }

    void nestedReferencesAreLinksAndFollowCopies() {
        ObjectBuilder user;
        const EntityId door = user.addBlock({0, 0, 20, 20});
        const EntityId lever = user.addBlock({100, 0, 20, 20});
        user.workspace.editLevel("Link", [&](Level& level) {
            editEntity(level, lever)
                ->properties.set("opens", {ListValue{{door}, {EntityId{0x9999}}}});
        });
        selectAllEntities(user.workspace);
        duplicateSelectedEntities(user.workspace);
        const auto links = LinkFinder().links(user.workspace.project(), user.level(), {});
        QCOMPARE(links.size(), 2U);
        QCOMPARE(links[0].to, (Vec2{10, 10}));
        QCOMPARE(links[1].to, (Vec2{26, 26}));
    }
};

TILESTRIDE_TEST(ReshapeObjectsTest)

} // namespace tilestride::test

#include "reshape_objects_test.moc"
