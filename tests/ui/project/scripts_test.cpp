#include "core/io/formats/formats.h"
#include "tests/support/test_suite.h"
#include "tests/support/town_project.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/tasks/task_dialog.h"
#include "ui/play/problems/problem_watch.h"

#include <QApplication>
#include <QPlainTextEdit>

namespace tilestride::test {

class ScriptsTest : public QObject {
    Q_OBJECT

    static QString runInConsole(EditorDriver& editor, const QString& script) {
        editor.press("Ctrl+Shift+J");
        editor.find<QPlainTextEdit>("console.input")->setPlainText(script);
        editor.press("Ctrl+Return");
        return editor.find<QPlainTextEdit>("console.output")->toPlainText();
    }

private slots:
    void aRunIsOneUndoStepAndOneThatThrowsIsNone() {
        EditorDriver editor;
        QCOMPARE(runInConsole(editor, "project.addLevel('A'); project.addLevel('<b>').name"),
                 "<b>");
        QCOMPARE(editor.project().levels.size(), 3U);
        editor.activate();
        QVERIFY(runInConsole(editor, "project.addLevel('C');\nnothing()").contains("line 2"));
        QCOMPARE(editor.project().levels.size(), 3U);
        QCOMPARE(editor.workspace().document.history().stepCount(), 1U);
    }

    void aRunawayScriptIsStopped() {
        EditorDriver editor;
        QTimer escape;
        connect(&escape, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<ui::TaskDialog*>(QApplication::activeModalWidget())) {
                QTest::keyClick(dialog, Qt::Key_Escape);
            }
        });
        escape.start(20);
        QVERIFY(runInConsole(editor, "project.addLevel('A'); for (;;) {}").contains("stopped"));
        QCOMPARE(editor.project().levels.size(), 1U);
    }

    void aProjectsScriptsRunOnlyAsTheyWereTrusted() {
        EditorDriver editor;
        const std::string script = "tilestride.addCommand('A & B', () => project.addLevel('new'));"
                                   "tilestride.addFormat('list', '.lst', () => 'text');"
                                   "tilestride.addCheck('Few', (report) => report('Too few'));";
        const auto file = editor.folder().path("town.stride");
        QVERIFY(exportFile(townProject(), file));
        editor.folder().write("town.game/scripts/own.js", script);
        QVERIFY(editor.context().files.open(file));
        const auto isOffered = [&] {
            return editor.context().actions.find("script.A & B") &&
                   editor.context().files.exportFormats()->writerFor("a.lst", {});
        };
        const auto isReported = [watch = editor.window().findChild<ui::ProblemWatch*>()] {
            return std::ranges::count(watch->problems(), "script", &Problem::code) > 0;
        };
        QVERIFY(editor.find("scripts.banner")->isVisible() && !isOffered());

        QTest::mouseClick(editor.find("scripts.trustButton"), Qt::LeftButton);
        QVERIFY(isOffered());
        QTRY_VERIFY(isReported());
        editor.trigger("script.A & B");
        QCOMPARE(editor.project().levels[3].name, "new");

        editor.folder().write("town.game/scripts/own.js", script + " ");
        QTRY_VERIFY(editor.find("scripts.banner")->isVisible());
        QVERIFY(!isOffered());
        QTRY_VERIFY(!isReported());
    }
};

TILESTRIDE_TEST(ScriptsTest)

} // namespace tilestride::test

#include "scripts_test.moc"
