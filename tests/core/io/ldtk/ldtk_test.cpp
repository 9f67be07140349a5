#include "core/io/formats/formats.h"
#include "core/model/entity_view.h"
#include "core/rules/tile_stack.h"
#include "tests/support/paths.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

#include <QFile>
#include <QRandomGenerator>

namespace tilestride::test {

class LdtkTest : public QObject {
    Q_OBJECT

    std::filesystem::path m_file = sourcePath("tests/fixtures/ldtk/caves.ldtk");
    Project m_caves;

    /// A copy of the fixture with one change, and without its level's file.
    std::filesystem::path changed(const ScratchFolder& folder, const char* from, const char* to) {
        QFile file(m_file);
        const QByteArray text = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        return folder.write("caves.ldtk", QByteArray(text).replace(from, to).toStdString());
    }

private slots:
    void initTestCase() {
        const auto opened = readProject(m_file);
        QVERIFY2(opened, opened ? "" : opened.error().message().c_str());
        QVERIFY(opened->warnings.empty());
        m_caves = opened->project;
    }

    void levelsAreInTheirWorlds() {
        QCOMPARE(m_caves.levels.size(), 3U);
        QCOMPARE(m_caves.levels[1].name, "Upper Shaft");
        QCOMPARE(m_caves.levels[1].worldPosition, (Point{0, 64}));
        QCOMPARE(m_caves.levels[2].world, "Lower, depth 1");
        QCOMPARE(m_caves.levels[2].worldPosition, (Point{-80, 16}));
        QCOMPARE(m_caves.levels[0].background, (Color{0x10, 0x20, 0x30}));
        QCOMPARE(*m_caves.levels[0].properties.get<std::filesystem::path>("music"),
                 m_file.parent_path() / "hall.ogg");
    }

    void aLevelComesFromItsOwnFileWithEarlyValues() {
        const Level& shaft = m_caves.levels[1];
        QCOMPARE(shaft.cellSize, (Size{8, 8}));
        QVERIFY(shaft.layers.at(0).style.visible);
        QCOMPARE(shaft.layers.at(0).as<ValueLayer>()->values.at({1, 1}), 1U);
    }

    void stackedAndOffGridTilesAreOneLayer() {
        const Layer& ground = m_caves.levels[0].layers.at(2);
        QCOMPARE(ground.style,
                 (LayerStyle{.opacity = 0.5, .offset = {3, 0}, .parallax = {0.75, 1}}));
        const auto& parts = ground.as<RuleLayer>()->planes;
        const SheetId rock = m_caves.sheets[0].id;
        QCOMPARE(parts.size(), 3U);
        QCOMPARE(parts[0].as<TileLayer>()->tiles.bounds(), (Rect{0, 1, 2, 1}));
        QCOMPARE(parts[1].as<TileLayer>()->tiles.at({0, 1}), (Cell{{rock, {2, 1}}, {true, true}}));
        QCOMPARE(parts[2].as<TileLayer>()->tiles.bounds(), (Rect{2, 1, 1, 1}));
        QCOMPARE(parts[2].style, (LayerStyle{.opacity = 0.25, .offset = {-2, 1}}));
        QVERIFY(!m_caves.levels[0].layers[1].style.visible);
        const ValueLayer& values = *m_caves.levels[0].layers[1].as<ValueLayer>();
        QCOMPARE(values.meanings.at(values.values.at({2, 1})).name, "lava");
    }

    void entitiesArePrefabsWithTheirFields() {
        const auto& things = m_caves.levels[0].layers.at(3).as<ObjectLayer>()->entities;
        const EntityView chest(m_caves, things[0]);
        const EntityView hero(m_caves, things[1]);
        QVERIFY(hero.has(component::player));
        QCOMPARE(hero.placement().bounds(), (RectF{3, 2, 10, 14}));
        QCOMPARE(pictureOf(m_caves, chest.get(field::tile)).source, (Rect{0, 0, 32, 16}));
        QCOMPARE(*chest.prefab()->properties.get<std::int64_t>("coins"), 3);

        Properties own;
        own.set("loot", {ListValue{{EnumValue{"Loot", "Gem"}}, {EnumValue{"Loot", ""}}}});
        own.set("exit", {Vec2{2, 1}});
        own.set("look", {TileRef{m_caves.sheets[0].id, {1, 1}}});
        own.set("owner", {things[1].id});
        QCOMPARE(things[0].properties, own);
        QCOMPARE(m_caves.enumTypes.at(0).choices, (std::vector<std::string>{"Key", "Gem"}));
    }

    void tileNumbersCountAColumnThatIsCutShort() {
        const Properties& tile = m_caves.sheets[0].tile({1, 1}).properties;
        QCOMPARE(*tile.get<std::string>("data"), "wet");
        QCOMPARE(*tile.get<ListValue>("tags"), (ListValue{{EnumValue{"Loot", "Gem"}}}));
    }

    void aBackgroundIsCroppedAndScaled() {
        const EntityView sky(m_caves, m_caves.levels[0].layers[0].as<ObjectLayer>()->entities[0]);
        QCOMPARE(sky.placement().bounds(), (RectF{0, 0, 48, 32}));
        QCOMPARE(pictureOf(m_caves, sky.get(field::tile)).source, (Rect{0, 8, 96, 64}));
    }

    void allOfItIsSaved() {
        const ScratchFolder folder;
        QVERIFY(exportFile(m_caves, folder.path("caves.stride")));
        QCOMPARE(openFile(folder.path("caves.stride")).value().project, m_caves);
    }

    void whatIsMissingIsAWarning() {
        const ScratchFolder folder;
        const auto opened =
            readProject(changed(folder, "\"__tilesetDefUid\": 2", "\"__tilesetDefUid\": 9"));
        QCOMPARE(opened.value().warnings.size(), 2U);
        QCOMPARE(opened->warnings[0].cause, "tileset 9 is missing; its cells are kept");
        QCOMPARE(opened->warnings[1].file, folder.path("caves/shaft.ldtkl"));
        QCOMPARE(opened->project.levels[0].layers[2].as<RuleLayer>()->planes.size(), 3U);
    }

    void builtInIconsAreNoWarning() {
        const ScratchFolder folder;
        const auto opened = readProject(
            changed(folder, R"("tileRect": {"tilesetUid": 2)", R"("tileRect": {"tilesetUid": 3)"));
        QCOMPARE(opened.value().warnings.size(), 1U);
        QCOMPARE(opened->warnings[0].file, folder.path("caves/shaft.ldtkl"));
    }

    void anErrorNamesItsFileAndPlace() {
        const ScratchFolder folder;
        QCOMPARE(readProject(changed(folder, "1, 1, 2]", "1, 1, 2, 1]")).error().place,
                 "worlds[0].levels[0].layerInstances[1].intGridCsv[6]");
        const auto shaft = folder.write("caves/shaft.ldtkl", "{}");
        QCOMPARE(readProject(changed(folder, "Hall", "Room")).value().project.unread.at(0).file,
                 shaft);
    }

    void aStackKeepsEveryTileInPlaceAndInOrder() {
        constexpr int count = 200;
        QRandomGenerator random(7);
        TileStack stack({0, 0, 6, 6}, {8, 8}, {12, 12});
        std::vector<Rect> boxes;
        for (int index = 0; index < count; ++index) {
            boxes.push_back({random.bounded(-2, 13) * 4, random.bounded(-2, 13) * 4, 12, 12});
            stack.add({{SheetId{1}, {index, 0}}, {}}, boxes.back().origin(), boxes.back(), 1);
        }
        std::vector<std::size_t> drawn;
        for (const auto& plane : stack.finish()) {
            plane.tiles.forEach([&](Point cell, const Cell& tile) {
                const auto index = static_cast<std::size_t>(tile.tile.key.x);
                QCOMPARE((Point{cell.x * 8, cell.y * 8 - 4} + plane.offset), boxes[index].origin());
                QVERIFY(std::ranges::none_of(drawn, [&](std::size_t under) {
                    return under > index && boxes[under].intersects(boxes[index]);
                }));
                drawn.push_back(index);
            });
        }
        QCOMPARE(drawn.size(), boxes.size());
    }
};

TILESTRIDE_TEST(LdtkTest)

} // namespace tilestride::test

#include "ldtk_test.moc"
