#include "core/edit/keyed_looks.h"
#include "core/edit/ops/entity_ops.h"
#include "core/model/built_in_prefabs.h"
#include "core/scene/play_session.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/placement_edit.h"
#include "core/tools/tool_box.h"
#include "tests/support/course.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/animation/motion/curve_editor.h"
#include "ui/animation/motion/dope_sheet.h"
#include "ui/canvas/render/level_image.h"
#include "ui/kit/context/shell.h"

#include <QComboBox>
#include <QMenu>

namespace tilestride::test {

using namespace std::chrono_literals;

class KeyframesTest : public QObject {
    Q_OBJECT

    using Times = std::vector<int>;
    static constexpr EntityId liftId{0x77};

    /// An editor with a selected block of 64 x 64 at (64, 64), moved 160 right by auto-key at 1 s.
    struct Lift : EditorDriver {
        ui::DopeSheet* sheet = find<ui::DopeSheet>("keyframes.view");

        Lift() {
            workspace().editLevel("Add", [](Level& edited) {
                Entity block{.id = liftId, .prefab = builtin::block, .position = {64, 64}};
                setField(block.components, field::size, {64, 64});
                addEntity(edited, LayerId{0x78}, block);
            });
            context().tools.current.set("selectObjects");
            chooseEntities(workspace(), {liftId});
            context().shell.showPanel("keyframes");
            QTest::qWait(1);
            click(ruler(1000));
            trigger("keyframes.autoKey");
            dragInLevel({80, 80}, {240, 80});
            trigger("keyframes.autoKey");
            sheet->setFocus();
        }
        const Entity& entity() { return *findEntity(level(), liftId); }
        const Track& track(TrackKind kind = TrackKind::Position) {
            return trackOf(entity().motion, kind);
        }
        Times times(TrackKind kind = TrackKind::Position) {
            Times all;
            std::ranges::transform(track(kind), std::back_inserter(all), &Keyframe::milliseconds);
            return all;
        }
        QPoint at(int time, std::size_t row = 1) const {
            const DopeLayout layout = sheet->dopeLayout();
            return {qRound(layout.xOf(time)), qRound(layout.middleOf(row))};
        }
        QPoint ruler(int time) const { return {at(time).x(), 8}; }
        void click(QPoint point) const { dragThrough(sheet->viewport(), {point}); }
        void dragInLevel(Vec2 from, Vec2 to) {
            dragThrough(canvas(), {atPixel(from), atPixel(to)});
        }
    };

private slots:
    void autoKeyKeepsTheRestingPlace() {
        Lift user;
        QCOMPARE(user.times(), (Times{0, 1000}));
        QVERIFY(user.track()[0].value == KeyValue(Vec2{}));
        QVERIFY(user.track()[1].value == KeyValue(Vec2{160, 0}));
        QVERIFY(user.entity().position == (Vec2{64, 64}));
        user.press("Ctrl+Z");
        QVERIFY(user.entity().motion.tracks.empty());
    }

    void withoutAutoKeyThePathGoesAlong() {
        Lift user;
        const Motion before = user.entity().motion;
        user.dragInLevel({240, 80}, {240, 112});
        QVERIFY(user.entity().position == (Vec2{64, 96}));
        QVERIFY(user.entity().motion == before);
    }

    void aKeyOfThePathIsDragged() {
        Lift user;
        user.dragInLevel({96, 96}, {96, 144});
        QVERIFY(user.track()[0].value == KeyValue(Vec2{0, 48}));
        QVERIFY(user.entity().position == (Vec2{64, 64}));
    }

    void turningAndFadingSetKeys() {
        Lift user;
        Workspace& workspace = user.workspace();
        workspace.autoKey.set(true);
        workspace.motionTime.set(1500ms);
        const RectF shown = editableSelection(workspace)[0].bounds();
        workspace.document.edit("Turn", placementEdit(workspace, turnedBy(90, {})));
        QVERIFY(user.track(TrackKind::Rotation).back().value == KeyValue(90.0));
        QVERIFY(editableSelection(workspace)[0].placement().position == shown.origin());
        const auto fadeTo = [&](double opacity) {
            workspace.document.edit("Fade", keyingLooks(workspace, [&](Project& draft) {
                                        Level& level = *draft.levels.edit(*workspace.level);
                                        setField(editEntity(level, liftId)->components,
                                                 field::opacity, opacity);
                                    }));
        };
        fadeTo(0.5);
        QCOMPARE(user.times(TrackKind::Opacity), (Times{0, 1500}));
        QCOMPARE(EntityView(user.project(), user.entity()).get(field::opacity), 1.0);

        workspace.editLevel("Once", [](Level& level) {
            editEntity(level, liftId)->motion.repeat = MotionRepeat::Once;
        });
        workspace.motionTime.set(2000ms);
        const Project seen = withKeyedLooks(workspace, user.project());
        QCOMPARE(EntityView(seen, *findEntity(seen.levels[0], liftId)).get(field::opacity), 0.5);
        fadeTo(1);
        QCOMPARE(user.times(TrackKind::Opacity), (Times{0, 1500, 2000}));
    }

    void scrubbingAndPlayingLeaveTheDocumentAlone() {
        Lift user;
        const auto revision = user.workspace().document.history().revision();
        dragThrough(user.sheet->viewport(), {user.ruler(0), user.ruler(500)});
        QVERIFY(*user.workspace().playhead == 500ms);
        QCOMPARE(editableSelection(user.workspace())[0].bounds().x, 144.0);
        user.press("Right");
        QVERIFY(*user.workspace().motionTime == 1s);
        user.press("Home");
        QVERIFY(*user.workspace().motionTime == 0s);
        user.press("Return");
        QTRY_VERIFY(*user.workspace().motionTime > 0s);
        QCOMPARE(user.workspace().document.history().revision(), revision);
    }

    void keysAreAddedAndDragged() {
        Lift user;
        QTest::mouseDClick(user.sheet->viewport(), Qt::LeftButton, {}, user.at(500));
        QCOMPARE(user.times(), (Times{0, 500, 1000}));
        QVERIFY(user.track().at(1).value == KeyValue(Vec2{80, 0}));
        user.click({qRound(user.sheet->dopeLayout().addButton(2).center().x), user.at(0, 2).y()});
        QCOMPARE(user.times(TrackKind::Scale), (Times{0, 500}));
        dragThrough(user.sheet->viewport(), {user.at(1200, 0), user.at(400, 2)});
        dragThrough(user.sheet->viewport(), {user.at(500), user.at(1000), user.at(1510)});
        QCOMPARE(user.times(), (Times{0, 1500, 2000}));
        QCOMPARE(user.times(TrackKind::Scale), (Times{0, 1500}));
    }

    void escapeCancelsADrag() {
        Lift user;
        QTest::mousePress(user.sheet->viewport(), Qt::LeftButton, {}, user.at(1000));
        moveMouse(user.sheet->viewport(), user.at(2000), Qt::LeftButton);
        QCOMPARE(user.times(), (Times{0, 2000}));
        user.press("Esc");
        QTest::mouseRelease(user.sheet->viewport(), Qt::LeftButton, {}, user.at(2000));
        QCOMPARE(user.times(), (Times{0, 1000}));
    }

    void keysAreCopiedAndDeleted() {
        Lift user;
        user.click(user.at(0));
        user.trigger("edit.copy");
        user.click(user.ruler(2000));
        user.trigger("edit.paste");
        user.trigger("edit.duplicate");
        QCOMPARE(user.times(), (Times{0, 1000, 2000, 2100}));
        user.press("Ctrl+A");
        user.press("Del");
        QVERIFY(user.entity().motion.tracks.empty());
    }

    void fieldsEditTheSelectedKey() {
        Lift user;
        user.click(user.at(1000));
        typeInto(user.find("key.time"), "1234");
        typeInto(user.find("key.valueY"), "-20");
        QCOMPARE(user.times(), (Times{0, 1234}));
        QVERIFY(user.track()[1].value == KeyValue(Vec2{160, -20}));
        QTest::keyClick(user.find("keyframes.repeat"), Qt::Key_Up);
        QCOMPARE(user.entity().motion.repeat, MotionRepeat::Loop);
    }

    void aSegmentIsEasedByHandles() {
        Lift user;
        user.click(user.at(500));
        user.sheet->clearFocus();
        QTest::keyClick(user.find("easing.curve"), Qt::Key_End);
        auto* graph = user.find<ui::CurveEditor>("easing.editor");
        dragThrough(graph,
                    {graph->toWidget({0.25, 0.25}).toPoint(), graph->toWidget({-1, 1}).toPoint()});
        QCOMPARE(user.track()[0].easing.curve, EasingCurve::Bezier);
        QVERIFY((user.track()[0].easing.control1 - Vec2{0, 1}).length() < 0.02);
    }

    void anEasingIsChosenByKeys() {
        Lift user;
        user.click(user.at(500));
        auto* popup = user.find("key.easing")->findChild<QMenu*>();
        popup->popup({});
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Tab, Qt::Key_Home, Qt::Key_Down}) {
            QTest::keyClick(popup->focusWidget(), key);
        }
        popup->close();
        QCOMPARE(user.track()[0].easing.curve, EasingCurve::Sine);
        QCOMPARE(user.track()[0].easing.mode, EasingMode::Out);
    }

    void playSwitchesAutoKeyOff() {
        Lift user;
        user.workspace().editLevel("Spawn", [](Level& level) {
            Entity spawn{.id = EntityId{0x99}};
            spawn.components[std::string(component::player)];
            level.layers.push_back(makeLayer(LayerId{0x98}, "Spawn", ObjectLayer{}));
            level.layers.back().as<ObjectLayer>()->entities.add(spawn);
        });
        user.workspace().autoKey.set(true);
        user.press("F5");
        QVERIFY(!*user.workspace().autoKey);
    }

    void thePlayTestDrawsASolidWhereItCollides() {
        const auto drawnAfterASecond = [](PrefabId prefab) {
            Project project = flatCourse();
            Entity& entity = placeEntity(project, prefab, {200, 300, 40, 40});
            setKey(entity, nullptr, TrackKind::Position, 1000, Vec2{80, 0});
            PlaySession session = PlaySession::start(project, project.levels[0]).value();
            for (int tick = 0; tick < 60; ++tick) {
                session.tick({});
            }
            const DrawList list = session.draw(session.shot({800, 520}));
            const auto item = std::ranges::find(list.items, entity.id, &DrawItem::entity);
            return item == list.items.end() ? 0
                                            : std::get<ShapeItem>(item->content).transform.origin.x;
        };
        QCOMPARE(drawnAfterASecond(builtin::block), 280.0);
        QCOMPARE(drawnAfterASecond({}), 280.0);
    }

    void aPictureShowsAnyMoment() {
        Lift user;
        const auto covers = [&](Time time, int x) {
            const auto image =
                ui::levelImage(user.project(), user.level(), user.context().images, {.time = time});
            return image->pixelColor(x, 90) != image->pixelColor(400, 90);
        };
        QVERIFY(covers(0ms, 90) && !covers(0ms, 250));
        QVERIFY(covers(1000ms, 250) && !covers(1000ms, 90));
        QVERIFY(covers(1500ms, 170));
    }
};

TILESTRIDE_TEST(KeyframesTest)

} // namespace tilestride::test

#include "keyframes_test.moc"
