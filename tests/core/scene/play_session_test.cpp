#include "core/model/built_in_prefabs.h"
#include "core/play/tick_clock.h"
#include "core/scene/play_session.h"
#include "tests/support/course.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PlaySessionTest : public QObject {
    Q_OBJECT

    static constexpr Size screen{800, 520};

    static PlaySession start(const Project& project) {
        return PlaySession::start(project, project.levels[0]).value();
    }

    static std::optional<DrawItem> itemOf(const PlaySession& session, EntityId entity) {
        const DrawList list = session.draw(session.shot(screen));
        const auto found = std::ranges::find(list.items, entity, &DrawItem::entity);
        return found != list.items.end() ? std::optional(*found) : std::nullopt;
    }

private slots:
    void aSecondIsSixtyTicksOnAnyDisplay() {
        for (const int frames : {1, 25, 50, 125, 1000}) {
            TickClock clock;
            std::int64_t ticks = 0;
            for (int i = 0; i < frames; ++i) {
                ticks += clock.advance(Time(1'000'000 / frames));
            }
            QCOMPARE(ticks, 60);
        }
    }

    void theCameraFollowsWithinTheLevel() {
        Camera camera({0, 0, 1600, 320}, {16, 16}, {10, 10, 16, 28});
        QCOMPARE(camera.shot({1000, 600}).scale, 3.0);
        QCOMPARE(camera.shot({1000, 600}).area.origin(), Vec2{});

        camera.centreOn({800, 150, 16, 28});
        const RectF middle = camera.shot({960, 600}).area;
        QCOMPARE(middle.center(), (Vec2{808, 164}));
        camera.follow({810, 170, 16, 28});
        QCOMPARE(camera.shot({960, 600}).area, middle);
        camera.follow({1584, 900, 16, 28});
        QCOMPARE(camera.shot({960, 600}).area, (RectF{1280, 120, 320, 200}));
    }

    void aSmallLevelLiesInTheMiddle() {
        const Shot shot = Camera({0, 0, 160, 80}, {16, 16}, {}).shot({960, 600});
        QCOMPARE(shot.area, (RectF{0, 0, 160, 80}));
        QCOMPARE(shot.screenOrigin, (Point{240, 180}));
    }

    void thePlayerShowsTheClipOfItsStateAndFacesItsWay() {
        Project project = flatCourse();
        int column = 0;
        for (const auto field : {field::waitClip, field::walkClip, field::jumpClip}) {
            const ClipId id{0x7000U + column};
            project.clips.add({.id = id, .frames = {Frame::ofTile(smallTile(column++).tile, 100)}});
            setField(project.prefabs.edit(builtin::player)->components, field, id);
        }
        PlaySession session = start(project);
        const auto picture = [&](Actions held) {
            session.tick(held);
            return std::get<PictureItem>(
                itemOf(session, session.stage().playerEntity).value().content);
        };
        QCOMPARE(picture({}).picture.source.x, 0);
        const PictureItem walking = picture({Action::Left});
        QCOMPARE(walking.picture.source.x, 16);
        QCOMPARE(walking.transform.xAxis.x, -1.0);
        QCOMPARE(walking.transform.mapBounds(walking.box), (RectF{107, 384, 16, 16}));
        QCOMPARE(picture({Action::Left, Action::Jump}).picture.source.x, 32);
    }

    void aCollectedCoinIsGoneUntilARestart() {
        Project project = flatCourse();
        const EntityId coin = placeEntity(project, builtin::coin, {110, 350, 20, 20}).id;
        PlaySession session = start(project);
        session.tick({});
        QVERIFY(!itemOf(session, coin));
        session.restart();
        QVERIFY(itemOf(session, coin));
    }

    void aSpawnOnAHiddenLayerStillShowsThePlayer() {
        Project project = flatCourse();
        project.levels.editAt(0).layers.back().style.visible = false;
        const PlaySession session = start(project);
        QVERIFY(itemOf(session, session.stage().playerEntity));
    }
};

TILESTRIDE_TEST(PlaySessionTest)

} // namespace tilestride::test

#include "play_session_test.moc"
