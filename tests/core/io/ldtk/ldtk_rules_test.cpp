#include "core/edit/ops/level_ops.h"
#include "core/io/formats/formats.h"
#include "tests/support/paths.h"
#include "tests/support/ruled_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class LdtkRulesTest : public QObject {
    Q_OBJECT

    static Project pit() {
        return readProject(sourcePath("tests/fixtures/ldtk/rules.ldtk")).value().project;
    }

    static void paintRock(Workspace& workspace, Point cell) {
        workspace.editLevel("Paint", [cell](Level& level) {
            level.layers[0].as<ValueLayer>()->values.set(cell, 1);
        });
    }

private slots:
    void definitionsRulesAndLimitsAreRead() {
        const Project project = pit();
        QCOMPARE(project.layerDefinitions.size(), 2U);
        const LayerDefinition& values = project.layerDefinitions[0];
        const TileRules& rules = project.layerDefinitions[1].rules;
        QCOMPARE(values.as<ValueLayer>()->meanings.at(1).group, "Hard");
        QCOMPARE(rules.source, values.id);
        QCOMPARE(rules.biomeField, "biome");
        QCOMPARE(rules.groups.at(1).rules.at(0).pattern.at({}),
                 (CellTest{CellTest::Kind::Group, 0, "Hard"}));
        QCOMPARE(rules.groups.at(0).rules.at(0).variants.at(0).tiles.at(1).step, (Point{0, 1}));
        QVERIFY(project.levelFields.limits == (std::vector<FieldLimit>{{"par", 1, 9}}));
        QCOMPARE(std::ranges::find(project.prefabs, "Bell", &Prefab::name)->mostPerLevel, 1);
    }

    void storedTilesStayUntilTheirCellsAreEdited() {
        Workspace workspace(pit());
        const auto pile = [&](Point cell) {
            return ruleLayerOf(*workspace.currentLevel()).placed.at(cell);
        };
        const std::vector<PlacedTile> stored = pile({7, 1});
        QCOMPARE(stored.at(0).rule, 99);
        paintRock(workspace, {1, 1});
        QCOMPARE(pile({1, 1}).at(0).rule, 21);
        QVERIFY(pile({7, 1}) == stored);
        paintRock(workspace, {7, 0});
        QCOMPARE(pile({7, 1}).at(0).rule, 22);
    }

    void aNewLevelHasTheLayersAndFieldsAndIsTiled() {
        Workspace workspace(pit());
        LevelId added;
        workspace.document.edit("Add", [&](Project& draft) {
            added = addLevelBeside(draft, *workspace.level, workspace.document.ids());
        });
        workspace.level.set(added);
        QCOMPARE(workspace.currentLevel()->layers.size(), 2U);
        QVERIFY(!workspace.currentLevel()->layers[0].style.visible);
        QCOMPARE(*workspace.currentLevel()->properties.get<std::int64_t>("par"), 4);
        paintRock(workspace, {3, 1});
        QCOMPARE(topTileAt(*workspace.currentLevel(), {3, 1}).tile.key, (Point{1, 0}));
    }
};

TILESTRIDE_TEST(LdtkRulesTest)

} // namespace tilestride::test

#include "ldtk_rules_test.moc"
