#include "core/model/built_in_prefabs.h"
#include "core/model/entity_view.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/animation/timeline/timeline_view.h"
#include "ui/play/playtest/play_view.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tilestride::test {

using namespace std::chrono_literals;

/// From a new project to an export, by mouse and keys alone. Each step goes on from the last.
class MainPathTest : public QObject {
    Q_OBJECT

    const TileGrid& tilesOf(std::size_t layer) {
        return m_editor.level().layers[layer].as<TileLayer>()->tiles;
    }

    RectF boundsOfInstance(PrefabId prefab) {
        RectF bounds;
        forEachEntity(m_editor.level(), [&](const Entity& entity, const PlacedLayer&) {
            if (entity.prefab == prefab) {
                bounds = EntityView(m_editor.project(), entity).placement().bounds();
            }
        });
        return bounds;
    }

    void dragPixels(Vec2 from, Vec2 to) {
        dragThrough(m_editor.canvas(), {m_editor.atPixel(from), m_editor.atPixel(to)});
    }

    static void acceptNextDialog() {
        whenDialogOpens([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
    }

    EditorDriver m_editor;

private slots:
    void init() { m_editor.activate(); }

    void startsAProjectFromAnAtlas() {
        acceptNextDialog();
        m_editor.press("Ctrl+N");
        QVERIFY(m_editor.project().sheets.empty());

        acceptNextDialog();
        m_editor.dropFile(m_editor.folder().path("atlas.png"));
        QTRY_COMPARE(m_editor.project().sheets.size(), 1U);
        QCOMPARE(m_editor.project().sheets[0].gridSize(), (Size{8, 8}));
    }

    void paintsOneStepAGesture() {
        m_editor.press("Ctrl+0");
        m_editor.dragTiles({0, 0}, {0, 0});
        m_editor.dragCells({0, 15}, {39, 15});
        QCOMPARE(tilesOf(0).bounds(), (Rect{0, 15, 40, 1}));

        m_editor.dragTiles({1, 0}, {1, 0});
        m_editor.press("F");
        m_editor.clickCell({3, 17});
        m_editor.press("P");
        m_editor.dragCells({10, 13}, {11, 14});
        m_editor.press("E");
        m_editor.dragCells({10, 13}, {11, 13});
        QCOMPARE(tilesOf(0).bounds(), (Rect{0, 14, 40, 6}));

        m_editor.press("Ctrl+Z");
        QCOMPARE(tilesOf(0).bounds(), (Rect{0, 13, 40, 7}));
        m_editor.press("Ctrl+Y");
        QVERIFY(tilesOf(0).at({10, 13}).empty());
    }

    void marksTilesSolidAndPlacesThings() {
        m_editor.dragTiles({0, 0}, {1, 0});
        m_editor.trigger("tiles.solid");
        m_editor.trigger("tool.spawn");
        m_editor.clickCell({2, 14});
        m_editor.trigger("tool.goal");
        m_editor.clickCell({30, 14});
        m_editor.trigger("tool.block");
        dragPixels({301, 203}, {341, 223});
        QCOMPARE(boundsOfInstance(builtin::block), (RectF{301, 203, 40, 20}));

        m_editor.press("S");
        dragPixels({321, 213}, {323, 205});
        dragPixels({343, 215}, {350, 240});
        QCOMPARE(boundsOfInstance(builtin::block), (RectF{303, 195, 47, 45}));
    }

    void animatesATileInTheLevel() {
        m_editor.press("Ctrl+Shift+N");
        m_editor.dragTiles({0, 3}, {3, 3});
        m_editor.trigger("clip.fromTiles");
        m_editor.press("B");
        m_editor.clickCell({5, 5});

        auto* timeline = m_editor.find<ui::TimelineView>("timeline.view");
        const auto click = [&](Time time, int y) {
            const int x = qRound(timeline->timelineLayout().scale().xOf(time));
            QTest::mouseClick(timeline, Qt::LeftButton, {}, {x, y});
        };
        click(50ms, 50);
        typeInto(m_editor.find("frame.duration"), "250");

        const auto colourAt = [&](Time time) {
            click(time, 5);
            return m_editor.canvas()->grab().toImage().pixelColor(m_editor.atCell({5, 5}));
        };
        moveMouse(m_editor.canvas(), m_editor.atCell({20, 2}));
        QCOMPARE(colourAt(200ms), QColor(20, 110, 200));
        QCOMPARE(colourAt(300ms), QColor(50, 110, 200));

        const Time scrubbedTo = *m_editor.workspace().playhead;
        m_editor.press("Return");
        QTRY_VERIFY(*m_editor.workspace().playhead != scrubbedTo);
        m_editor.press("Return");
    }

    void playsToTheGoalAndLeavesTheDocumentAlone() {
        const Project before = m_editor.project();
        auto* view = m_editor.find<ui::PlayView>("playView");
        view->setClockRunning(false);
        m_editor.press("F5");
        const auto position = [&] { return toPixels(view->session()->world().player.position); };
        const auto jump = [&] {
            QTest::keyPress(view, Qt::Key_Space);
            view->advance(timeOfTicks(30));
            QTest::keyRelease(view, Qt::Key_Space);
        };
        QTest::keyPress(view, Qt::Key_Right);
        view->advance(timeOfTicks(90));
        QCOMPARE(position(), (Vec2{160 - 16, 240 - 28}));
        jump();
        view->advance(timeOfTicks(90));
        QCOMPARE(position(), (Vec2{303 - 16, 240 - 28}));
        jump();
        view->advance(timeOfTicks(120));
        QCOMPARE(view->session()->world().fate, Fate::Won);
        QCOMPARE(position(), (Vec2{465, 240 - 28}));

        m_editor.press("F5");
        QVERIFY(m_editor.canvas()->isVisible());
        QCOMPARE(m_editor.project(), before);
    }

    void savesAndReopensWhole() {
        whenFileIsAskedFor(m_editor.folder().path("first.stride"));
        m_editor.press("Ctrl+S");
        QVERIFY(!m_editor.window().isWindowModified());

        EditorDriver reopened;
        whenFileIsAskedFor(m_editor.folder().path("first.stride"));
        reopened.press("Ctrl+O");
        QCOMPARE(reopened.project(), m_editor.project());
    }

    void exportsAllThatAGameNeeds() {
        whenFileIsAskedFor(m_editor.folder().path("first.json"));
        m_editor.press("Ctrl+E");
        const QJsonDocument game = QJsonDocument::fromJson(
            QByteArray::fromStdString(m_editor.folder().read("first.json")));
        const QJsonValue level = game["levels"][0];
        const QJsonValue sheet = game["tilesheets"][0];

        QCOMPARE(game["version"].toInt(), 1);
        QCOMPARE(sheet["image"]["path"].toString(), "atlas.png");
        QCOMPARE(sheet["tiles"][1]["collision"][0]["kind"].toString(), "solid");
        QCOMPARE(sheet["tiles"][2]["clip"], game["clips"][0]["id"]);
        QCOMPARE(game["clips"][0]["frames"][0]["milliseconds"].toInt(), 250);
        QCOMPARE(level["settings"]["walkSpeed"].toDouble(), 2.0);

        const QJsonValue cells = level["layers"][0]["cells"];
        const auto tileAt = [&](int x, int y) {
            const int index = (y - cells["y"].toInt()) * cells["width"].toInt() + x;
            return cells["data"][index].toInt() - sheet["firstTile"].toInt();
        };
        QCOMPARE(tileAt(39, 15), 0);
        QCOMPARE(tileAt(10, 14), 1);

        const QJsonValue entities = level["layers"][2]["entities"];
        QCOMPARE(entities.toArray().size(), 3);
        QVERIFY(entities[2]["components"]["solid"].isObject());
        QCOMPARE(entities[2]["position"].toArray(), (QJsonArray{303, 195}));
    }
};

TILESTRIDE_TEST(MainPathTest)

} // namespace tilestride::test

#include "main_path_test.moc"
