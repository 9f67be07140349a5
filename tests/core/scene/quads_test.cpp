#include "core/scene/quads.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class QuadsTest : public QObject {
    Q_OBJECT

    static std::vector<Quad> quadsOf(const DrawList& list) {
        std::vector<Quad> quads;
        const Shot shot{2, {100, 0, 50, 40}, {0, 10}};
        forEachQuad(list, shot, [&](const Quad& quad) { quads.push_back(quad); });
        return quads;
    }

private slots:
    void givesTheTilesInTheShot() {
        Project project;
        project.sheets.add({.id = SheetId{1}, .image = {"tiles.png", {64, 16}}});
        TileGrid tiles;
        tiles.set({7, 1}, {{SheetId{1}, {1, 0}}, {.horizontal = true}});
        tiles.set({40, 1}, {{SheetId{1}, {0, 0}}});

        const auto quads = quadsOf({.project = &project, .items = {{TilesItem{&tiles}, 0.2}}});
        QCOMPARE(quads.size(), 1);
        QCOMPARE(quads[0].corners[0], (Vec2{56, 42}));
        QCOMPARE(quads[0].corners[2], (Vec2{24, 74}));
        QCOMPARE(quads[0].imageCorners[0], (Vec2{0.25, 0}));
        QCOMPARE(quads[0].imageCorners[2], (Vec2{0.5, 1}));
        QCOMPARE(quads[0].color.alpha, 51);
    }

    void aFarDrawOffsetCostsOnlyTheCellsThatAreThere() {
        Project project;
        project.sheets.add({.id = SheetId{1},
                            .image = {"tiles.png", {64, 16}},
                            .drawOffset = {1'000'000'000, 1'000'000'000}});
        TileGrid tiles;
        tiles.set({7, 1}, {{SheetId{1}, {1, 0}}});
        QCOMPARE(quadsOf({.project = &project, .items = {{TilesItem{&tiles}}}}).size(), 1);
    }

    void copiesTooSmallToSeeBecomeOne() {
        const ImageRef image{"dot.png", {1, 1}};
        const PictureItem dots{
            {&image, {0, 0, 1, 1}}, Transform::scaling({1e-4, 1e-4}), {0, 0, 1e9, 1e9}, true};
        QCOMPARE(quadsOf({.items = {{dots}}}).size(), 1);
    }

    void repeatsABackdropThatScrollsSlowly() {
        const ImageLayer sky{{"sky.png", {40, 20}}, true, false};
        const auto quads =
            quadsOf({.items = {{.content = BackdropItem{&sky}, .parallax = {0.5, 1}}}});
        QCOMPARE(quads.size(), 2);
        QCOMPARE(quads[0].corners[0], (Vec2{0, 10}));
        QCOMPARE(quads[0].imageCorners[0], (Vec2{0.25, 0}));
        QCOMPARE(quads[1].corners[2], (Vec2{100, 50}));
        QCOMPARE(quads[1].imageCorners[2], (Vec2{0.5, 1}));
    }
};

TILESTRIDE_TEST(QuadsTest)

} // namespace tilestride::test

#include "quads_test.moc"
