#include "core/io/formats/formats.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>

namespace tilestride::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

    static void typeFile(QWidget* dialog, const std::filesystem::path& file) {
        typeInto(dialog->findChild<QLineEdit*>("fileNameEdit"),
                 QString::fromStdString(file.string()));
    }

private slots:
    void exportAgainKeepsTheOptions() {
        EditorDriver editor;
        whenDialogOpens([&](QWidget* dialog) {
            typeFile(dialog, editor.folder().path("out.json"));
            QTest::keyClick(dialog->findChild<QWidget*>("gather-images"), Qt::Key_Space);
            QTest::keyClick(dialog->findChild<QSpinBox*>("extrude"), Qt::Key_Up);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.press("Ctrl+Shift+E");
        QCOMPARE(std::filesystem::remove_all(editor.folder().path("out-images")), 2U);
        editor.activate();
        editor.press("Ctrl+E");
        const OpenedProject game = openFile(editor.folder().path("out.json")).value();
        QVERIFY(game.warnings.empty());
        QCOMPARE(game.project.sheets[0].image.path, editor.folder().path("out-images/atlas.png"));
        QCOMPARE(game.project.sheets[0].slicing.spacing, 2);
        QCOMPARE(editor.project().sheets[0].slicing.spacing, 0);
    }

    void theEndingChoosesTheFormatAndItsLossesAreListed() {
        EditorDriver editor;
        QString format;
        QString loss;
        whenDialogOpens([&](QWidget* dialog) {
            typeFile(dialog, editor.folder().path("out.xsb"));
            format = dialog->findChild<QComboBox*>("format")->currentText();
            const auto* losses = dialog->findChild<QListWidget*>("losses");
            std::ignore = QTest::qWaitFor([&] { return losses->item(0)->text() != "Checking…"; });
            loss = losses->item(0)->text();
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        editor.press("Ctrl+Shift+E");
        QVERIFY(format.contains(".xsb"));
        QVERIFY2(loss.contains("Sokoban"), qPrintable(loss));
    }

    void theFileThatWasOpenedIsReplacedOnlyOnRequest() {
        EditorDriver editor;
        const auto source = editor.folder().path("source.json");
        QVERIFY(exportFile(editor.project(), source));
        const std::string before = editor.folder().read("source.json");
        QVERIFY(editor.context().files.open(source));
        editor.trigger("layer.addGroup");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            whenDialogOpens([answer](QWidget* dialog) {
                whenDialogOpens([answer](QWidget* question) {
                    QTest::mouseClick(qobject_cast<QMessageBox*>(question)->button(answer),
                                      Qt::LeftButton);
                });
                QTRY_VERIFY(dialog->findChild<QListWidget*>("losses")->item(0)->text() !=
                            "Checking…");
                QTest::keyClick(dialog, Qt::Key_Return);
                if (dialog->isVisible()) {
                    dialog->close();
                }
            });
            editor.activate();
            editor.press("Ctrl+E");
            QCOMPARE(editor.folder().read("source.json") == before, answer == QMessageBox::Cancel);
        }
    }
};

TILESTRIDE_TEST(ExportDialogTest)

} // namespace tilestride::test

#include "export_dialog_test.moc"
