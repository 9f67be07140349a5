#include "tests/support/aseprite_writer.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/art/images/image_watcher.h"
#include "ui/canvas/render/image_cache.h"

namespace tilestride::test {

class SpriteImportTest : public QObject {
    Q_OBJECT

    static QImage shownSheet(EditorDriver& editor) {
        return editor.context().images.image(editor.workspace().currentSheet()->image);
    }
    static void lookAtDisk(EditorDriver& editor) {
        editor.window().findChild<ui::ImageWatcher*>()->check();
    }

private slots:
    void importingIsOneStepAndSoIsEachSave() {
        EditorDriver editor;
        const Project before = editor.project();
        whenFileIsAskedFor(editor.folder().write("hero.ase", ase::animation({10}, {{"walk"}})));
        editor.trigger("file.importSprite");
        editor.activate();
        QCOMPARE(editor.workspace().currentClip()->name, "walk");
        QCOMPARE(shownSheet(editor).pixelColor(0, 0), QColor(Qt::red));
        lookAtDisk(editor);

        editor.folder().write("hero.ase", ase::animation({10, 20}, {{"walk", 0, 1}}));
        QTRY_COMPARE(editor.workspace().currentClip()->frames.size(), 2U);
        QCOMPARE(shownSheet(editor).width(), 16);
        editor.press("Ctrl+Z");
        lookAtDisk(editor);
        QCOMPARE(editor.workspace().currentClip()->frames.size(), 1U);
        editor.press("Ctrl+Z");
        QVERIFY(editor.project() == before);
    }

    void aTileKeepsItsFrameThroughASaveAndThroughUndo() {
        EditorDriver editor;
        const auto save = [&editor](const std::vector<Color>& colors) {
            std::vector<ase::FrameSpec> frames;
            frames.reserve(colors.size());
            for (const Color color : colors) {
                frames.push_back({{ase::row({}, 1, ase::rgba({color}))}});
            }
            frames[0].chunks.insert(frames[0].chunks.begin(), ase::layer());
            return editor.folder().write("art.ase", ase::file({}, frames));
        };
        whenFileIsAskedFor(save({{255, 0, 0}}));
        editor.trigger("file.importSprite");
        editor.activate();
        lookAtDisk(editor);

        save({{0, 0, 255}, {255, 0, 0}});
        QTRY_COMPARE(editor.workspace().currentClip()->frames.size(), 2U);
        QCOMPARE(shownSheet(editor).pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(shownSheet(editor).pixelColor(1, 0), QColor(Qt::blue));
        editor.press("Ctrl+Z");
        QCOMPARE(editor.workspace().currentClip()->frames.size(), 1U);
        QCOMPARE(shownSheet(editor).pixelColor(0, 0), QColor(Qt::red));

        editor.press("Ctrl+Shift+Z");
        const std::size_t steps = editor.workspace().document.history().position();
        save({{0, 0, 255}, {0, 255, 0}});
        QTRY_COMPARE(shownSheet(editor).pixelColor(0, 0), QColor(Qt::green));
        QCOMPARE(editor.workspace().document.history().position(), steps);
    }

    void aDroppedSheetIsAddedAndFollowsItsPng() {
        EditorDriver editor;
        editor.folder().write("coin.png", encodePng({{1, 1}, {{255, 0, 0}}}));
        editor.dropFile(editor.folder().write(
            "coin.json",
            "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1},\"duration\":9}]}"));
        QTRY_COMPARE(editor.project().sheets.size(), 2U);
        QCOMPARE(shownSheet(editor).pixelColor(0, 0), QColor(Qt::red));
        lookAtDisk(editor);
        editor.folder().write("coin.png", encodePng({{2, 1}, {{0, 0, 255}, {}}}));
        QTRY_COMPARE(shownSheet(editor).pixelColor(0, 0), QColor(Qt::blue));
    }
};

TILESTRIDE_TEST(SpriteImportTest)

} // namespace tilestride::test

#include "sprite_import_test.moc"
