#include "core/edit/workspace.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/tasks/long_edit.h"
#include "ui/kit/tasks/quiet_worker.h"
#include "ui/kit/tasks/run_task.h"

#include <QMessageBox>

namespace tilestride::test {

class FailingWorkTest : public QObject {
    Q_OBJECT

    using Reply = ui::QuietWorker::Reply;

private slots:
    void anEditThatRunsOutOfMemorySaysSoAndChangesNothing() {
        EditorDriver editor;
        const Project before = editor.project();
        QVERIFY(!ui::runLongLevelEdit(editor.context(), "Resize Level", [](Level& level) {
            level.name = "half done";
            throw std::bad_alloc();
        }));
        auto* box = editor.window().findChild<QMessageBox*>();
        QVERIFY(box && box->text().contains("Resize Level") &&
                box->text().contains("not enough memory"));
        QTest::keyClick(box, Qt::Key_Return);
        QVERIFY(editor.project() == before && !editor.workspace().document.canUndo());
    }

    void workWithAResultFailsInIt() {
        EditorDriver editor;
        const auto saved = ui::runTask(&editor.window(), "Saving", [](const Progress&) -> Result<> {
            throw std::out_of_range("index 7");
        });
        QVERIFY(saved && !*saved && saved->error().cause.find("index 7") != std::string::npos);
        QVERIFY(!editor.window().findChild<QMessageBox*>());
    }

    void aQuietWorkerGoesOnInOrderAfterAFailure() {
        QStringList heard;
        const auto say = [&heard](const char* word) {
            return [&heard, word](const std::stop_token&) {
                return [&heard, word] { heard << word; };
            };
        };
        const auto failed = [&heard](const Error& error) {
            heard << QString::fromStdString(error.cause);
        };
        ui::QuietWorker worker;
        worker.start(say("overtaken"), failed);
        worker.enqueue([](const std::stop_token&) -> Reply { throw std::bad_alloc(); }, failed);
        worker.enqueue(say("kept"), failed);
        worker.start(say("last"), failed);
        QTRY_COMPARE(heard, QStringList({"there is not enough memory", "kept", "last"}));
    }

    void whatIsEnqueuedIsDoneBeforeTheWorkerGoes() {
        int done = 0;
        {
            ui::QuietWorker worker;
            for (int job = 0; job < 3; ++job) {
                worker.enqueue(
                    [&done](const std::stop_token&) {
                        ++done;
                        return Reply();
                    },
                    {});
            }
        }
        QCOMPARE(done, 3);
    }
};

TILESTRIDE_TEST(FailingWorkTest)

} // namespace tilestride::test

#include "failing_work_test.moc"
