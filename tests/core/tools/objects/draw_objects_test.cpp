#include "core/model/built_in_prefabs.h"
#include "core/tools/objects/create/text_tool.h"
#include "tests/core/tools/objects/object_builder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class DrawObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void shapesFollowTheSnapMode() {
        ObjectBuilder user;
        user.draw(DrawKind::Ellipse);
        user.drag({{10.2, 10}, {40, 20}}, {.shift = true});
        QCOMPARE(user.selected().shapeKind(), ShapeKind::Ellipse);
        QCOMPARE(*user.workspace.subject, Subject::Entities);
        user.options->snap.set(SnapMode::None);
        user.draw(DrawKind::Rectangle);
        user.drag({{0.5, 0.25}, {20, 20}});
        user.options->snap.set(SnapMode::Grid);
        user.draw(DrawKind::Point);
        user.click({30, 50});
        QCOMPARE(user.boxes(), (Boxes{{10, 10, 30, 30}, {0.5, 0.25, 19.5, 19.75}, {32, 48, 0, 0}}));
    }

    void pathsAreDrawnClickByClick() {
        ObjectBuilder user;
        user.draw(DrawKind::Polyline);
        user.click({10, 10});
        user.tools.key(ToolKey::Enter, {});
        user.click({90, 90});
        user.tools.key(ToolKey::Backspace, {});
        user.doubleClick({50, 10});
        QCOMPARE(user.selected().get(field::points), (Points{{0, 0}, {40, 0}}));
        user.click({1, 1});
        user.click({20, 1});
        user.tools.key(ToolKey::Escape, {});
        user.tools.key(ToolKey::Enter, {});
        QCOMPARE(user.steps(), 1U);
        user.draw(DrawKind::Polygon);
        for (const Vec2 point : Points{{100, 100}, {150, 100}, {150, 150}, {102, 101}}) {
            user.click(point);
        }
        QCOMPARE(user.selected().get(field::points), (Points{{0, 0}, {50, 0}, {50, 50}}));
    }

    void spritesShowATileABlockOrAClip() {
        ObjectBuilder user;
        user.draw(DrawKind::Sprite);
        user.click({50, 50});
        QCOMPARE(user.steps(), 0U);
        user.workspace.selectedTiles.set(Region(Rect{2, 1, 1, 1}));
        user.workspace.stamp.set(smallStamp({2, 1, 1, 1}));
        user.click({50, 50});
        QCOMPARE(user.selected().get(field::tile), smallTile(2, 1).tile);
        user.workspace.selectedTiles.set(Region(Rect{0, 0, 2, 3}));
        user.click({100, 100});
        QCOMPARE(user.selected().placement().bounds(), (RectF{84, 76, 32, 48}));
        user.click({200, 100});
        QCOMPARE(user.workspace.project().clips.size(), 1U);
        user.draw(DrawKind::AnimatedSprite);
        user.click({300, 100});
        QCOMPARE(user.selected().get(field::clip), *user.workspace.clip);
        QCOMPARE(user.steps(), 4U);
    }

    void blankTextMakesNothing() {
        ObjectBuilder user;
        writeText(user.workspace, {{}, {5, 5}}, "  ", {10, 10});
        QCOMPARE(user.steps(), 0U);
    }

    void prefabsSettleInTheirCellsAndPlatformsStretch() {
        ObjectBuilder user;
        user.use(tool::placePrefab);
        user.workspace.prefab.set(builtin::oneWay);
        user.click(user.at({5, 5}));
        QVERIFY(user.selected().entity().components.empty());
        user.drag({user.at({2, 8}), user.at({7, 9})});
        user.workspace.prefab.set(builtin::coin);
        user.drag({user.at({1, 1}), user.at({3, 1})});
        QCOMPARE(user.boxes(), (Boxes{{64, 80, 48, 4}, {32, 128, 96, 4}, {48, 16, 16, 16}}));
    }
};

TILESTRIDE_TEST(DrawObjectsTest)

} // namespace tilestride::test

#include "draw_objects_test.moc"
