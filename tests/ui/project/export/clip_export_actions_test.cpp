#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/context/conversions.h"

#include <QAbstractButton>
#include <QImageReader>
#include <QListWidget>
#include <QMessageBox>

namespace tilestride::test {
namespace {

/// "idle" has one frame, and "walk" two.
void addClipsToExport(EditorDriver& editor) {
    editor.workspace().document.edit("Add Clips", [](Project& project) {
        const auto tile = [](int column) { return Frame::ofTile(smallTile(column).tile, 100); };
        project.clips.add({ClipId{1}, "idle", {tile(0)}});
        project.clips.add({ClipId{2}, "walk", {tile(1), tile(2)}});
    });
}

} // namespace

class ClipExportActionsTest : public QObject {
    Q_OBJECT

private slots:
    void exportsTheChosenClipAsAGif() {
        EditorDriver editor;
        QVERIFY(!editor.context().actions.find("clip.exportGif")->isEnabled());
        addClipsToExport(editor);
        const auto file = editor.folder().path("walk.gif");
        whenDialogOpens([&](QWidget* dialog) {
            auto* list = dialog->findChild<QListWidget*>("exportClips");
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->item(1)).center());
            typeInto(dialog->findChild<QWidget*>("scale"), "3");
            whenFileIsAskedFor(file);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.trigger("clip.exportGif");
        const QImageReader gif(ui::toQt(file));
        QCOMPARE(gif.size(), QSize(48, 48));
        QCOMPARE(gif.imageCount(), 2);
    }

    void asksBeforeReplacingThePictureBesideTheSheet() {
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            EditorDriver editor;
            addClipsToExport(editor);
            const ScratchFolder& folder = editor.folder();
            folder.write("all.png", "old");
            whenDialogOpens([&](QWidget* options) {
                whenDialogOpens([&](QWidget* chooser) {
                    whenDialogOpens([&](QWidget* question) {
                        qobject_cast<QMessageBox*>(question)->button(answer)->click();
                    });
                    auto* name = chooser->findChild<QWidget*>("fileNameEdit");
                    name->setProperty("text", ui::toQt(folder.path("all.json")));
                    QTest::keyClick(name, Qt::Key_Return);
                });
                QTest::keyClick(options, Qt::Key_Return);
            });
            editor.trigger("clip.exportSheet");
            QCOMPARE(folder.read("all.png") == "old", answer == QMessageBox::Cancel);
            QCOMPARE(exists(folder.path("all.json")), answer == QMessageBox::Yes);
        }
    }
};

TILESTRIDE_TEST(ClipExportActionsTest)

} // namespace tilestride::test

#include "clip_export_actions_test.moc"
