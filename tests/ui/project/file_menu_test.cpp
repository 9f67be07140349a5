#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/files/file_controller.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMessageBox>

namespace tilestride::test {

class FileMenuTest : public QObject {
    Q_OBJECT

    static void answerWith(QMessageBox::StandardButton button) {
        whenDialogOpens([button](QWidget* dialog) {
            QTest::mouseClick(qobject_cast<QMessageBox*>(dialog)->button(button), Qt::LeftButton);
        });
    }

private slots:
    void aBrokenFileIsNamedAndChangesNothing() {
        EditorDriver editor;
        const Project before = editor.project();
        whenFileIsAskedFor(editor.folder().write("<b>bad.stride", "{\n\"format\": 1,\n?"));
        editor.press("Ctrl+O");

        const auto* message = editor.window().findChild<QMessageBox*>();
        QVERIFY(message);
        QCOMPARE(message->textFormat(), Qt::PlainText);
        QVERIFY2(message->text().contains("<b>bad.stride: line 3"), qPrintable(message->text()));
        QCOMPARE(editor.project(), before);
    }

    void closingWithUnsavedChangesAsks() {
        EditorDriver editor;
        editor.trigger("layer.addTiles");
        answerWith(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        answerWith(QMessageBox::Discard);
        QVERIFY(editor.window().close());
    }

    void aFailedSaveLeavesTheProjectModified() {
        EditorDriver editor;
        std::filesystem::create_directory(editor.folder().path("drive"));
        whenFileIsAskedFor(editor.folder().path("drive/game"));
        editor.press("Ctrl+S");
        QCOMPARE(editor.context().files.path(), editor.folder().path("drive/game.stride"));

        editor.activate();
        editor.trigger("layer.addTiles");
        std::filesystem::remove_all(editor.folder().path("drive"));
        editor.folder().write("drive", "no longer a folder");
        answerWith(QMessageBox::Cancel);
        editor.press("Ctrl+S");
        QVERIFY(editor.window().isWindowModified());
    }

    void exportsAgainWithOneKeyAndOnEverySave() {
        EditorDriver editor;
        whenFileIsAskedFor(editor.folder().path("out.json"));
        editor.press("Ctrl+E");
        editor.activate();
        editor.trigger("layer.addGroup");
        editor.press("Ctrl+E");
        QVERIFY(editor.folder().read("out.json").find("\"Group\"") != std::string::npos);

        editor.trigger("file.exportOnSave");
        editor.trigger("layer.addGroup");
        whenFileIsAskedFor(editor.folder().path("game.stride"));
        editor.press("Ctrl+S");
        QVERIFY(editor.folder().read("out.json").find("\"Group 2\"") != std::string::npos);
    }

    void savingUnderANameWithADotAsksBeforeReplacing() {
        EditorDriver editor;
        const auto existing = editor.folder().write("game 1.2.stride", "another project");
        const auto saveAnswering = [&](QMessageBox::StandardButton answer) {
            whenDialogOpens([&](QWidget* dialog) {
                auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
                name->setText(ui::toQt(editor.folder().path("game 1.2")));
                answerWith(answer);
                QTest::keyClick(name, Qt::Key_Return);
            });
            editor.activate();
            editor.trigger("file.saveAs");
        };
        saveAnswering(QMessageBox::Cancel);
        QCOMPARE(editor.folder().read("game 1.2.stride"), "another project");
        saveAnswering(QMessageBox::Yes);
        QCOMPARE(editor.context().files.path(), existing);
    }
};

TILESTRIDE_TEST(FileMenuTest)

} // namespace tilestride::test

#include "file_menu_test.moc"
