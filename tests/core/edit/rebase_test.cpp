#include "core/edit/document.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/frame_ops.h"
#include "core/edit/ops/layer_merge.h"
#include "core/edit/ops/layer_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

#include <set>

namespace tilestride::test {

class RebaseTest : public QObject {
    Q_OBJECT

    using LevelEdit = std::function<void(Level&)>;
    static constexpr EntityId first{1};
    static constexpr EntityId second{2};

    struct Shared : Document {
        Shared() : Document(smallProject()) {}

        const Level& level() const { return project().levels[0]; }
        const TileGrid& tiles() const { return level().layers[0].as<TileLayer>()->tiles; }
        void edit(const LevelEdit& change) {
            Document::edit("Edit", [&](Project& draft) { change(draft.levels.editAt(0)); });
        }
        void pull(const LevelEdit& change) {
            Project theirs = project();
            change(theirs.levels.editAt(0));
            rebase(theirs);
        }
    };

    static LevelEdit painting(const Rect& cells, int tile) {
        return [=](Level& level) {
            level.layers[0].as<TileLayer>()->tiles.fill(Region(cells), smallTile(tile));
        };
    }

    static void editAtRandom(Document& document, int seed) {
        Dice dice(seed);
        for (int round = 0; round < 40; ++round) {
            document.edit("Edit", [&](Project& draft) {
                dice.pick(randomEdits()).second({draft, dice, document.ids()});
            });
        }
    }

    static std::multiset<std::uint64_t> idsIn(const Project& project) {
        std::multiset<std::uint64_t> ids;
        for (const Level& level : project.levels) {
            ids.insert(level.id.value);
            forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
                ids.insert(entity.id.value);
            });
        }
        return ids;
    }

private slots:
    void strokesInAPulledLevelAreUndoneAroundThePull() {
        Shared user;
        user.edit(painting({0, 0, 3, 1}, 1));
        user.edit(painting({0, 1, 1, 1}, 2));
        user.edit(painting({0, 2, 1, 1}, 3));
        user.undo();
        user.pull(painting({0, 0, 1, 3}, 7));
        QCOMPARE(user.history().stepCount(), 1U);
        QVERIFY(!user.canRedo());
        user.undo();
        QCOMPARE(user.tiles().bounds(), (Rect{0, 0, 1, 3}));
        QCOMPARE(user.tiles().at({0, 0}), smallTile(7));
        user.redo();
        QCOMPARE(user.tiles().at({0, 0}), smallTile(7));
        QCOMPARE(user.tiles().at({1, 0}), smallTile(1));
    }

    void anEntityThatWasDeletedOnDiskStaysDeleted() {
        Shared user;
        user.edit(
            [](Level& level) { level.layers.push_back(layerOf({{.id = first}, {.id = second}})); });
        user.edit([](Level& level) { moveEntities(level, {first, second}, {8, 0}); });
        user.pull([](Level& level) { removeEntities(level, {first}); });
        user.undo();
        QVERIFY(!findEntity(user.level(), first));
        QCOMPARE(findEntity(user.level(), second)->position, Vec2{});
    }

    void aLayerThatOthersHavePaintedOnIsNotTakenBack() {
        Shared user;
        user.edit([](Level& level) {
            level.layers.insert(level.layers.begin(), makeLayer(LayerId{9}, "New", TileLayer{}));
        });
        user.edit(painting({0, 0, 1, 1}, 1));
        user.pull(painting({5, 5, 1, 1}, 7));
        user.moveInHistory(0);
        QCOMPARE(user.level().layers.size(), 2U);
        QCOMPARE(user.tiles().bounds(), (Rect{5, 5, 1, 1}));
    }

    void undoingAMergeLeavesAPulledEntityInOneLayer() {
        Shared user;
        user.edit([](Level& level) {
            addEntity(level, LayerId{8}, {.id = EntityId{3}});
            level.layers.push_back(layerOf({{.id = first}, {.id = second}}));
        });
        user.edit([](Level& level) { mergeLayerDown({}, level, level.layers[2].id); });
        user.pull([](Level& level) { moveEntities(level, {first}, {8, 0}); });
        user.undo();
        QCOMPARE(user.level().layers[1].as<ObjectLayer>()->entities.size(), 2U);
        QCOMPARE(user.level().layers[2].as<ObjectLayer>()->entities.size(), 1U);
        QCOMPARE(findEntity(user.level(), first)->position, (Vec2{8, 0}));
    }

    void noStepIsReplayedAcrossAResize() {
        Shared user;
        user.edit(painting({0, 0, 2, 1}, 1));
        user.pull([](Level& level) { reframeLevel(level, {-1, 0, 41, 20}); });
        QVERIFY(!user.canUndo());
    }

    void anyHistorySurvivesAPullOfSomethingElse() {
        for (int seed = 1; seed <= 10; ++seed) {
            Document document(smallProject(), IdSource(seed));
            editAtRandom(document, seed);
            std::vector<Project> expected;
            const auto change = [](Project project) {
                project.foreign["pulled"] = "yes";
                // As after reading files, no level shares its memory with the history.
                for (std::size_t index = 0; index < project.levels.size(); ++index) {
                    project.levels.editAt(index);
                }
                return project;
            };
            for (std::size_t step = 0; step <= document.history().stepCount(); ++step) {
                document.moveInHistory(step);
                expected.push_back(change(document.project()));
            }
            document.moveInHistory(expected.size() / 2);
            document.rebase(change(document.project()));
            QCOMPARE(document.history().stepCount(), expected.size() - 1);
            for (std::size_t step = 0; step < expected.size(); ++step) {
                document.moveInHistory(step);
                QVERIFY2(document.project() == expected[step], QByteArray::number(seed));
            }
        }
    }

    void anyPullLeavesItsLevelsAndEntitiesInEveryVersionOnce() {
        for (int seed = 1; seed <= 20; ++seed) {
            Document ours(smallProject(), IdSource(seed));
            editAtRandom(ours, seed);
            const std::multiset<std::uint64_t> before = idsIn(ours.project());
            Document theirs(ours.project(), IdSource(seed + 100));
            editAtRandom(theirs, seed + 100);
            const std::multiset<std::uint64_t> pulled = idsIn(theirs.project());
            ours.rebase(theirs.project());
            QVERIFY(ours.project() == theirs.project());
            while (ours.canUndo()) {
                ours.undo();
                const std::multiset<std::uint64_t> now = idsIn(ours.project());
                for (const std::uint64_t id : pulled) {
                    QVERIFY(before.contains(id) ? now.count(id) <= 1 : now.count(id) == 1);
                }
                for (const std::uint64_t id : before) {
                    QVERIFY(pulled.contains(id) || !now.contains(id));
                }
            }
        }
    }
};

TILESTRIDE_TEST(RebaseTest)

} // namespace tilestride::test

#include "rebase_test.moc"
