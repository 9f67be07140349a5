#include "core/edit/ops/project_ops.h"
#include "core/io/formats/formats.h"
#include "core/io/formats/remembered_export.h"
#include "tests/support/saving.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/files/file_controller.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>

namespace tilestride::test {
namespace {

namespace fs = std::filesystem;

/// An editor on work/game.stride, which has the levels "One" and "Two" and work/art/atlas.png.
struct SavedGame : EditorDriver {
    explicit SavedGame(const std::function<void(Project&, const ScratchFolder&)>& prepare = {}) {
        fs::create_directories(path("work/art"));
        fs::copy(path("atlas.png"), path("work/art"));
        Project start = smallProject(path("work/art/atlas.png"));
        IdSource ids(5);
        start.name = "game";
        start.levels.editAt(0).name = "One";
        start.levels.add(makeLevel(ids, "Two", {4, 4}, {16, 16}));
        if (prepare) {
            prepare(start, folder());
        }
        QVERIFY(saveOver(start, path("work/game.stride")));
        QVERIFY(context().files.open(path("work/game.stride")));
    }

    fs::path path(std::string_view name) const { return folder().path(name); }
    std::string read(std::string_view name) const { return folder().read(name); }
    void editAnd(const QString& keys) {
        activate();
        trigger("layer.addGroup");
        press(keys);
    }
    void answerWith(QMessageBox::StandardButton button) {
        whenDialogOpens([this, button](QWidget* dialog) {
            auto* box = qobject_cast<QMessageBox*>(dialog);
            question = box->text();
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        });
    }

    QString question;
};

void exportOnEverySave(Project& project, const ScratchFolder& folder) {
    rememberExport(project, folder.path("work/game.json"), {});
    project.exportOnSave = true;
}

void awaitLosses(QWidget* dialog) {
    QTRY_VERIFY(dialog->findChild<QListWidget*>("losses")->item(0)->text() != "Checking…");
}

} // namespace

class SafeWritesTest : public QObject {
    Q_OBJECT

private slots:
    void saveAsAsksBeforeDeletingLevelsThatItNeverRead() {
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            SavedGame editor;
            fs::remove(editor.path("work/game.stride"));
            editor.context().files.startNew({4, 4}, {16, 16});
            whenDialogOpens([&](QWidget* dialog) {
                auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
                name->setText(ui::toQt(editor.path("work/game.stride")));
                editor.answerWith(answer);
                QTest::keyClick(name, Qt::Key_Return);
            });
            editor.press("Ctrl+Shift+S");
            QVERIFY2(editor.question.contains("game.levels"), qPrintable(editor.question));
            QCOMPARE(std::distance(fs::directory_iterator(editor.path("work/game.levels")), {}),
                     answer == QMessageBox::Yes ? 1 : 2);
        }
    }

    void aStoredExportPathReplacesNoFileUnasked() {
        SavedGame editor(exportOnEverySave);
        editor.folder().write("work/game.json", "my notes");
        editor.answerWith(QMessageBox::Cancel);
        editor.editAnd("Ctrl+S");
        QCOMPARE(editor.read("work/game.json"), "my notes");
        QVERIFY(!editor.window().isWindowModified());

        editor.answerWith(QMessageBox::Yes);
        editor.editAnd("Ctrl+S");
        // What was written is remembered from one run to the next.
        EditorDriver later;
        QVERIFY(later.context().files.open(editor.path("work/game.stride")));
        later.trigger("layer.addGroup");
        later.press("Ctrl+E");
        QVERIFY(editor.read("work/game.json").find("Group 3") != std::string::npos);
    }

    void exportAsksAboutAFileThatAPullHasChanged() {
        SavedGame editor(exportOnEverySave);
        editor.press("Ctrl+E");
        const std::string pulled = editor.read("work/game.json") + "\n";
        editor.folder().write("work/game.json", pulled);
        editor.answerWith(QMessageBox::Cancel);
        editor.editAnd("Ctrl+E");
        QVERIFY(editor.question.contains("changed"));
        QCOMPARE(editor.read("work/game.json"), pulled);
    }

    void aCopyLeavesTheExportsToItsOriginal() {
        SavedGame editor(exportOnEverySave);
        editor.editAnd("Ctrl+S");
        const std::string exported = editor.read("work/game.json");
        QVERIFY(!exported.empty());
        whenFileIsAskedFor(editor.path("experiment.stride"));
        editor.editAnd("Ctrl+Shift+S");
        editor.editAnd("Ctrl+S");
        QCOMPARE(editor.read("work/game.json"), exported);
        QVERIFY(loadProject(editor.path("experiment.stride"))->project.exports.empty());
    }

    void eachLevelRemembersItsOwnExport() {
        SavedGame editor([](Project& project, const ScratchFolder& folder) {
            rememberExport(project, folder.path("work/first.tmx"), {"tmx", project.levels[0].id});
        });
        editor.press("Ctrl+E");
        const std::string first = editor.read("work/first.tmx");
        whenDialogOpens([](QWidget* dialog) {
            QTest::keyClick(dialog->findChild<QComboBox*>("level"), Qt::Key_Down);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.press("Ctrl+Shift+E");
        QCOMPARE(editor.read("work/first.tmx"), first);
        QCOMPARE(openFile(editor.path("work/Two.tmx"))->project.levels[0].size, (Size{4, 4}));

        editor.editAnd("Ctrl+E");
        QVERIFY(editor.read("work/first.tmx") != first);
        editor.workspace().level.set(editor.project().levels[1].id);
        editor.editAnd("Ctrl+E");
        QVERIFY(editor.read("work/Two.tmx").find("<group") != std::string::npos);
    }

    void theDialogShowsALossBeforeItWrites() {
        SavedGame editor([](Project& project, const ScratchFolder&) {
            project.levels.editAt(0).replays = {{"Fast", "1 R"}};
        });
        whenDialogOpens([&](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(ui::toQt(editor.path("a.tmx")));
            QTest::keyClick(dialog, Qt::Key_Return);
            awaitLosses(dialog);
            QVERIFY(dialog->isVisible());
            QVERIFY(dialog->findChild<QListWidget*>("losses")->item(0)->text().contains("replays"));
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.press("Ctrl+E");
        QVERIFY(fs::exists(editor.path("a.tmx")));
        QVERIFY(!editor.window().findChild<QMessageBox*>());
    }

    void aLevelThatCannotBeReadStopsExportOnSave() {
        SavedGame editor([](Project& project, const ScratchFolder& folder) {
            exportOnEverySave(project, folder);
            folder.write("work/game.levels/three.json", "<<<<<<< HEAD\n");
        });
        delete editor.window().findChild<QMessageBox*>();
        editor.editAnd("Ctrl+S");
        QVERIFY(!fs::exists(editor.path("work/game.json")));
        const auto* message = editor.window().findChild<QMessageBox*>();
        QVERIFY(message && message->text().contains("three.json"));
    }

    void theProjectFollowsItsFolder_data() {
        QTest::addColumn<QString>("place");
        QTest::newRow("renamed") << "renamed";
        QTest::newRow("moved far") << "far/away";
    }
    void theProjectFollowsItsFolder() {
        QFETCH(QString, place);
        SavedGame editor([](Project& project, const ScratchFolder& folder) {
            exportOnEverySave(project, folder);
            project.levels.editAt(1).properties.set(
                "music", {ListValue{{folder.write("work/art/tune.ogg", "")}}});
        });
        const fs::path folder = editor.path(place.toStdString());
        editor.trigger("layer.addGroup");
        fs::create_directory(editor.path("far"));
        fs::rename(editor.path("work"), folder);
        if (place == "renamed") {
            QTRY_COMPARE(editor.context().files.path(), folder / "game.stride");
            editor.press("Ctrl+S");
        } else {
            whenDialogOpens([&](QWidget* dialog) {
                auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
                name->setText(ui::toQt(folder / "game.stride"));
                editor.answerWith(QMessageBox::Yes);
                QTest::keyClick(name, Qt::Key_Return);
            });
            editor.press("Ctrl+Shift+S");
        }
        const OpenedProject saved = openFile(folder / "game.stride").value();
        QVERIFY(saved.warnings.empty() && saved.project == editor.project());
        QVERIFY(*saved.project.levels[1].properties.get<ListValue>("music") ==
                ListValue{{folder / "art/tune.ogg"}});
        QVERIFY(fs::exists(folder / "game.json"));
        editor.workspace().document.undo();
        QCOMPARE(editor.project().sheets[0].image.path, folder / "art/atlas.png");
    }
};

TILESTRIDE_TEST(SafeWritesTest)

} // namespace tilestride::test

#include "safe_writes_test.moc"
