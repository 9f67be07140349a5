#include "core/edit/ops/collision_ops.h"
#include "core/edit/ops/sheet_ops.h"
#include "core/io/native/project_files.h"
#include "tests/support/saving.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/art/images/image_loading.h"
#include "ui/art/images/image_watcher.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/files/file_controller.h"

#include <QBuffer>

namespace tilestride::test {

class ImageFilesTest : public QObject {
    Q_OBJECT

    static std::string encoded(QSize size, Qt::GlobalColor color, const char* format = "PNG") {
        QImage image(size, QImage::Format_RGB32);
        image.fill(color);
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data().toStdString();
    }
    static QImage shownAtlas(EditorDriver& editor) {
        return editor.context().images.image(editor.project().sheets[0].image);
    }
    static void checkNow(EditorDriver& editor) {
        editor.window().findChild<ui::ImageWatcher*>()->check();
    }

private slots:
    void savingByRenameReloadsEveryTime() {
        EditorDriver editor;
        checkNow(editor);
        for (const int width : {160, 192}) {
            std::filesystem::rename(editor.folder().write("next", encoded({width, 128}, Qt::red)),
                                    editor.folder().path("atlas.png"));
            QTRY_COMPARE(editor.project().sheets[0].image.size, (Size{width, 128}));
            QCOMPARE(shownAtlas(editor).width(), width);
        }
        QVERIFY(!editor.workspace().document.isModified());
    }

    void aHalfWrittenFileKeepsTheOldPicture() {
        EditorDriver editor;
        checkNow(editor);
        int width = 256;
        for (const char* format : {"PNG", "JPEG", "BMP"}) {
            const QImage before = shownAtlas(editor);
            const std::string whole = encoded({++width, 256}, Qt::blue, format);
            editor.folder().write("atlas.png", whole.substr(0, whole.size() * 2 / 3));
            checkNow(editor);
            QCOMPARE(shownAtlas(editor), before);
            editor.folder().write("atlas.png", whole);
            QTRY_COMPARE(shownAtlas(editor).width(), width);
        }
    }

    void anImageLayerReloads() {
        EditorDriver editor;
        const ImageRef sky{editor.folder().write("sky.png", encoded({8, 8}, Qt::red)), {8, 8}};
        editor.workspace().editLevel("Add", [&](Level& level) {
            level.layers.push_back(makeLayer(LayerId{77}, "Sky", ImageLayer{sky}));
        });
        checkNow(editor);
        editor.folder().write("sky.png", encoded({20, 9}, Qt::blue));
        QTRY_COMPARE(editor.level().layers.back().as<ImageLayer>()->image.size, (Size{20, 9}));
    }

    void aFolderThatLeavesAndReturnsIsNoticed() {
        EditorDriver editor;
        const ScratchFolder& folder = editor.folder();
        const auto atlas = folder.write("game/art/tiles.png", folder.read("atlas.png"));
        editor.workspace().document.amend(
            [&](Project& draft) { draft.sheets.editAt(0).image.path = atlas; });
        checkNow(editor);
        std::filesystem::rename(folder.path("game/art"), folder.path("game/away"));
        QTRY_VERIFY(shownAtlas(editor).isNull());
        std::filesystem::rename(folder.path("game/away"), folder.path("game/art"));
        QTRY_VERIFY(!shownAtlas(editor).isNull());
    }

    void anAtlasThatGrewWhileClosedScramblesNothing() {
        EditorDriver editor;
        Project project = editor.project();
        const Cell tile = smallTile(3, 5);
        project.levels.editAt(0).layers[0].as<TileLayer>()->tiles.set({1, 1}, tile);
        project.clips.add({ClipId{77}, "Clip", {Frame::ofTile(tile.tile, 50)}});
        Tilesheet& sheet = project.sheets.editAt(0);
        sheet.terrainSets.add(
            {.id = TerrainSetId{78}, .terrains = {{"Ground"}}, .marks = {{{3, 5}, {1, 1}}}});
        applyCollisionPreset(sheet, Region(Rect{3, 5, 1, 1}), CollisionPreset::Solid);
        QVERIFY(saveOver(project, editor.folder().path("game.stride")));

        editor.folder().write("atlas.png", encoded({176, 160}, Qt::red));
        QVERIFY(editor.context().files.open(editor.folder().path("game.stride")));
        sheet.image.size = {176, 160};
        QCOMPARE(editor.project(), project);
        QVERIFY(!editor.workspace().document.isModified());
    }

    void backdropsAreDecodedAheadOnlyWithinTheirBudget() {
        Project project;
        addCollection(project, SheetId{77}, {{"/tile.png", {8, 8}}});
        for (const char* path : {"/a.png", "/a.png", "/b.png", "/c.png"}) {
            Level level;
            level.id = {project.levels.size() + 1};
            level.layers.push_back(makeLayer(LayerId{1}, "Sky", ImageLayer{{path, {10, 10}}}));
            project.levels.add(level);
        }
        QVERIFY(ui::imagesToDecodeAhead(project, 200) ==
                (ImagePaths{"/tile.png", "/a.png", "/b.png"}));
    }

    void decodingPassesOverBadFilesAndStopsWhenCancelled() {
        const ScratchFolder folder;
        const ImagePaths paths{folder.write("a.png", encoded({8, 8}, Qt::red)),
                               folder.write("b.png", "no image"),
                               folder.write("c.png", encoded({9, 9}, Qt::red))};
        const Progress progress = Progress::watched();
        QCOMPARE(ui::decodeImages(paths, progress).size(), 2U);
        QCOMPARE(progress.percent(), 100);
        QVERIFY(progress.cancel());
        QCOMPARE(ui::decodeImages(paths, progress).size(), 1U);
    }

    void openingDecodesBackdropsAndLooseTiles() {
        EditorDriver editor;
        const ScratchFolder& folder = editor.folder();
        const ImageRef sky{folder.write("sky.png", encoded({8, 8}, Qt::red)), {8, 8}};
        const ImageRef tree{folder.write("tree.png", encoded({8, 8}, Qt::green)), {8, 8}};
        Project project = editor.project();
        project.levels.editAt(0).layers.push_back(makeLayer(LayerId{77}, "Sky", ImageLayer{sky}));
        addCollection(project, SheetId{78}, {tree});
        QVERIFY(saveOver(project, folder.path("game.stride")));
        QVERIFY(editor.context().files.open(folder.path("game.stride")));
        for (const ImageRef& image : {sky, tree}) {
            std::filesystem::remove(image.path);
            QCOMPARE(editor.context().images.image(image).width(), 8);
        }
    }

    void missingImagesLoseNothingAndAreRelinkedTogether() {
        EditorDriver editor;
        const ScratchFolder& folder = editor.folder();
        editor.workspace().document.edit("Add", [&](Project& draft) {
            addCollection(
                draft, SheetId{77},
                {{folder.path("old/a.png"), {8, 8}}, {folder.path("old/sub/b.png"), {8, 8}}});
        });
        QTRY_VERIFY(editor.find("images.banner")->isVisible());
        QVERIFY(saveOver(editor.project(), folder.path("game.stride")));
        QCOMPARE(loadProject(folder.path("game.stride"))->project, editor.project());

        const auto moved = folder.write("new/sub/b.png", encoded({9, 9}, Qt::red));
        whenFileIsAskedFor(folder.write("new/a.png", encoded({8, 8}, Qt::red)));
        QTest::mouseClick(editor.find("images.relink.button"), Qt::LeftButton);
        QCOMPARE(editor.project().sheets[1].tile({1, 0}).image, (ImageRef{moved, {9, 9}}));
        QVERIFY(!editor.find("images.banner")->isVisible());
        // The task has decoded it, so no frame needs the file.
        std::filesystem::remove(moved);
        QCOMPARE(editor.context().images.image({moved}).width(), 9);
        editor.workspace().document.undo();
        QTRY_VERIFY(editor.find("images.banner")->isVisible());
    }
};

TILESTRIDE_TEST(ImageFilesTest)

} // namespace tilestride::test

#include "image_files_test.moc"
