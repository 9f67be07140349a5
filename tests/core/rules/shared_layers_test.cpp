#include "core/edit/inspect/level_rows.h"
#include "core/edit/ops/board_ops.h"
#include "core/edit/ops/layer_ops.h"
#include "core/edit/ops/level_ops.h"
#include "core/edit/ops/shared_layer_ops.h"
#include "core/edit/ops/value_ops.h"
#include "core/model/built_in_prefabs.h"
#include "core/solve/problems/project_checker.h"
#include "core/tools/objects/object_tools.h"
#include "tests/support/ruled_project.h"
#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"

namespace tilestride::test {

class SharedLayersTest : public QObject {
    Q_OBJECT

    static QString namesIn(const Level& level) {
        QStringList names;
        for (const Layer& layer : level.layers) {
            names += QString::fromStdString(layer.name) + (layer.definition ? "" : "*");
        }
        return names.join(", ");
    }

    static bool hasProblem(const Project& project, std::string_view code) {
        return std::ranges::count(ProjectChecker().check(project).value().problems, code,
                                  &Problem::code) > 0;
    }

private slots:
    void aChangeInOneLevelReachesAllInOneStep() {
        Workspace workspace(RuledProject(3).project);
        const Project before = workspace.project();
        workspace.editLevel("Edit", [](Level& level) {
            level.layers[0].name = "Land";
            level.layers[0].style = {.opacity = 0.5, .parallax = {0.5, 1}};
            level.layers[0].as<ValueLayer>()->meanings[2].collision = CollisionKind::Solid;
            moveLayer(level, level.layers[2].id, {});
        });
        workspace.document.edit("Add", [&](Project& draft) {
            addLevelBeside(draft, *workspace.level, workspace.document.ids());
        });
        for (const Level& level : workspace.project().levels) {
            QCOMPARE(namesIn(level), "Paint, Land, Ground tiles");
            const Layer& land = level.layers[1];
            QCOMPARE(land.style.parallax, (Vec2{0.5, 1}));
            QCOMPARE(land.as<ValueLayer>()->meanings.at(2).collision, CollisionKind::Solid);
            QCOMPARE(land.style.opacity, level.id == *workspace.level ? 0.5 : 1.0);
        }
        workspace.document.moveInHistory(0);
        QCOMPARE(workspace.project(), before);
    }

    void aDeletedValueLeavesEveryLevel() {
        RuledProject ruled(2);
        ruled.values(1).values.set({1, 1}, 2);
        ruled.values(1).values.set({2, 1}, 3);
        Workspace workspace(ruled.project);
        workspace.document.edit("Delete", [](Project& draft) {
            removeValue(draft, draft.levels[0].id, draft.levels[0].layers[0].id, 2);
        });
        const ValueLayer& other = *workspace.project().levels[1].layers[0].as<ValueLayer>();
        QVERIFY(!other.meanings.contains(2));
        QCOMPARE(other.values.at({1, 1}), 0U);
        QCOMPARE(other.values.at({2, 1}), 3U);
    }

    void aPuzzleSharesNoLayers() {
        Workspace workspace(RuledProject(2).project);
        workspace.editLevel("Puzzle", [&](Level& level) {
            setLevelMode(level, LevelMode::Sokoban, workspace.document.ids());
        });
        QCOMPARE(namesIn(workspace.project().levels[0]), "Ground*, Ground tiles*, Paint*");
        QCOMPARE(namesIn(workspace.project().levels[1]), "Ground, Ground tiles, Paint");
    }

    void sharingJoinsNamesakesUnlessTheirValuesDisagree() {
        RuledProject ruled(4);
        for (const auto& [level, value, name] :
             {std::tuple(0, 1U, "water"), {1, 2U, "lava"}, {2, 1U, "ice"}}) {
            ValueLayer own{.meanings = {{value, {name}}}};
            own.values.set({1, 1}, value);
            ruled.project.levels.editAt(level).layers.push_back(
                makeLayer(ruled.ids.next<LayerId>(), "Fluids", own));
        }
        const Level first = ruled.project.levels[0];
        shareLayer(ruled.project, first.id, first.layers[3].id, ruled.ids);
        const Collection<Level>& levels = ruled.project.levels;
        QCOMPARE(namesIn(levels[1]), "Ground, Ground tiles, Paint, Fluids");
        QCOMPARE(levels[1].layers[3].as<ValueLayer>()->values.at({1, 1}), 2U);
        QCOMPARE(levels[0].layers[3].as<ValueLayer>()->meanings.at(2).name, "lava");
        QCOMPARE(namesIn(levels[2]), "Ground, Ground tiles, Paint, Fluids, Fluids*");
        QCOMPARE(namesIn(levels[3]), "Ground, Ground tiles, Paint, Fluids");
    }

    void whatStopsBeingSharedKeepsItsTiles() {
        const RuledProject ruled(2);
        Workspace workspace(ruled.project);
        workspace.document.edit("Set Up", [&](Project& draft) {
            insertRule(draft, {ruled.rules}, tileRule(1, 4), workspace.document.ids());
            draft.levels.editAt(1).layers[0].as<ValueLayer>()->values.set({3, 3}, 1);
        });
        workspace.document.edit("Delete",
                                [&](Project& draft) { removeSharedLayer(draft, ruled.ground); });
        const Level& level = workspace.project().levels[1];
        QCOMPARE(namesIn(level), "Ground tiles*, Paint");
        QCOMPARE(level.layers[0].as<TileLayer>()->tiles.at({3, 3}), smallTile(4));
        QCOMPARE(workspace.project().layerDefinitions.size(), 1U);
    }

    void aCopiedLayerIsEachLevelsOwnAndFitsIt() {
        RuledProject ruled(3);
        ruled.values().values.fill(Region({0, 0, 10, 1}), 2);
        ruled.project.levels.editAt(2).size = {4, 4};
        const Collection<Level> before = ruled.project.levels;
        copyLayerToLevels(ruled.project, before[0].id, before[0].layers[0].id, {before[2].id},
                          ruled.ids);
        QCOMPARE(ruled.project.levels[1], before[1]);
        const Level& level = ruled.project.levels[2];
        QCOMPARE(namesIn(level), "Ground, Ground tiles, Paint, Ground 2*");
        QCOMPARE(level.layers[3].as<ValueLayer>()->values.bounds(), (Rect{0, 0, 4, 1}));
    }

    void levelsFollowAFieldsDefaultUntilTheySetTheirOwn() {
        Workspace workspace(RuledProject(2).project);
        const auto setFields = [&](const char* name, std::int64_t value) {
            workspace.document.edit("Edit", [&](Project& draft) {
                draft.levelFields.properties = {};
                draft.levelFields.properties.set(name, {value});
            });
        };
        const auto valueIn = [&](std::size_t level, const char* name) {
            const auto* value =
                workspace.project().levels[level].properties.get<std::int64_t>(name);
            return value ? *value : -1;
        };
        setFields("par", 3);
        workspace.editLevel("Edit",
                            [](Level& level) { level.properties.set("par", {std::int64_t{9}}); });
        setFields("par", 4);
        workspace.document.edit("Add", [&](Project& draft) {
            addLevelBeside(draft, *workspace.level, workspace.document.ids());
        });
        QCOMPARE((std::array{valueIn(0, "par"), valueIn(1, "par"), valueIn(2, "par")}),
                 (std::array<std::int64_t, 3>{9, 4, 4}));
        setFields("time", 4);
        QCOMPARE((std::array{valueIn(0, "time"), valueIn(1, "time"), valueIn(0, "par")}),
                 (std::array<std::int64_t, 3>{9, 4, -1}));
    }

    void limitsBoundWhatIsTypedAndReportWhatIsBeyond() {
        Project project = smallProject();
        project.levelFields.limits = {{"par", 1, 5}};
        project.levels.editAt(0).properties.set("par", {std::int64_t{9}});
        QVERIFY(hasProblem(project, "out-of-limits"));
        const std::vector<Row> rows = levelRows(project, project.levels[0]);
        setRowValue(project, std::ranges::find(rows, propertiesRowKey, &Row::key)->children.at(0),
                    {std::int64_t{70}});
        QCOMPARE(*project.levels[0].properties.get<std::int64_t>("par"), 5);
        QVERIFY(!hasProblem(project, "out-of-limits"));
    }

    void aPrefabPastItsCountMovesTheLastOne() {
        Project project = smallProject();
        project.prefabs.edit(builtin::coin)->mostPerLevel = 2;
        ToolDriver driver(project);
        driver.workspace.prefab.set(builtin::coin);
        driver.use(tool::placePrefab);
        for (const int x : {1, 3, 9}) {
            driver.click(driver.at({x, 2}));
        }
        const std::vector<RectF> coins = entityBounds(driver.workspace.project(), driver.level());
        QCOMPARE(coins.size(), 2U);
        QCOMPARE(driver.level().grid().cellAt(coins[1].center()), (Point{9, 2}));
        project = driver.workspace.project();
        QVERIFY(!hasProblem(project, "too-many"));
        project.prefabs.edit(builtin::coin)->mostPerLevel = 1;
        QVERIFY(hasProblem(project, "too-many"));
    }
};

TILESTRIDE_TEST(SharedLayersTest)

} // namespace tilestride::test

#include "shared_layers_test.moc"
