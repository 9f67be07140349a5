#include "core/edit/document.h"
#include "core/model/built_in_prefabs.h"
#include "core/scene/entity_index.h"
#include "core/scene/level_scene.h"
#include "core/scene/play_session.h"
#include "core/tools/objects/entity_links.h"
#include "core/tools/objects/entity_selection.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/crowded_level.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class EntityIndexTest : public QObject {
    Q_OBJECT

    static Project crowdedProject() {
        Project project = smallProject();
        project.levels.editAt(0).size = {200, 60};
        addCrowd(project, 150);
        return project;
    }

    static std::vector<EntityId> drawn(const DrawList& list) {
        std::vector<EntityId> ids(list.items.size());
        std::ranges::transform(list.items, ids.begin(), &DrawItem::entity);
        return ids;
    }

private slots:
    void aKeptIndexFindsWhatAScanFindsAfterAnyEdit() {
        for (int seed = 1; seed <= 4; ++seed) {
            Dice dice(seed);
            Document document(crowdedProject(), IdSource(seed));
            EntityIndex index;
            for (int round = 0; round < 100; ++round) {
                document.edit("Edit", [&](Project& draft) {
                    dice.pick(randomEdits()).second({draft, dice, document.ids()});
                });
                if (dice.oneIn(5)) {
                    document.undo();
                }
                const Project& project = document.project();
                const Level& level = project.levels[0];
                const RectF area = toRectF(dice.rectIn({-300, -300, 3500, 1300}));
                const Time time = std::chrono::milliseconds(dice.between(0, 2000));
                QCOMPARE(
                    drawn(drawLevel(project, level, {.time = time, .area = area, .index = &index})),
                    drawn(drawLevel(project, level, {.time = time, .area = area})));

                const auto touched = entitiesTouching(project, level, area, 1, time, &index);
                for (const PlacedEntity& entity : editableEntities(project, level, time)) {
                    const Points outline = entity.outline(1).points;
                    if (entity.view.get(field::visible) && !outline.empty() &&
                        area.contains(outline.front())) {
                        QCOMPARE(std::ranges::count(touched, entity.id()), 1);
                    }
                }
            }
        }
    }

    void playDrawsWhatHasWalkedOrFallenIntoSight() {
        const Project project = crowdedProject();
        const Level& level = project.levels[0];
        PlaySession session = PlaySession::start(project, level).value();
        Dice dice(1);
        for (int tick = 0; tick < 100; ++tick) {
            session.tick({});
            const Shot shot{1, toRectF(Rect::at(dice.pointIn({0, 0, 3200, 1200}), {200, 100}))};
            QCOMPARE(drawn(session.draw(shot)),
                     drawn(drawWorld(project, level, session.stage(), session.world(), shot)));
        }
    }

    void aKeptFinderFollowsLinksThatComeAndGo() {
        Document document(crowdedProject());
        const auto level = [&]() -> const Level& { return document.project().levels[0]; };
        const auto ids = idsOf(editableEntities(document.project(), level()));
        LinkFinder finder;
        const Connection following =
            document.changed.connect([&](const ChangeSet& changes) { finder.follow(changes); });
        const auto linkCount = [&] { return finder.links(document.project(), level(), {}).size(); };
        QCOMPARE(linkCount(), 0U);
        document.edit("Link", [&](Project& draft) {
            editEntity(draft.levels.editAt(0), ids[1])->properties.set("to", {ids[2]});
        });
        QCOMPARE(linkCount(), 1U);
        document.edit("Delete",
                      [&](Project& draft) { removeEntities(draft.levels.editAt(0), {ids[2]}); });
        QCOMPARE(linkCount(), 0U);
        document.undo();
        QCOMPARE(linkCount(), 1U);
        document.undo();
        QCOMPARE(linkCount(), 0U);
    }
};

TILESTRIDE_TEST(EntityIndexTest)

} // namespace tilestride::test

#include "entity_index_test.moc"
