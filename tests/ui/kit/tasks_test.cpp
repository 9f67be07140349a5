#include "core/io/formats/formats.h"
#include "core/io/output/picture_files.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/tasks/long_edit.h"
#include "ui/kit/tasks/run_task.h"
#include "ui/kit/tasks/task_dialog.h"

#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QTimer>
#include <QWindow>

namespace tilestride::test {
namespace {

/// Holds work back until the test lets it go, so that nothing depends on how long work takes.
class WorkGate {
public:
    void pass() const {
        m_open->acquire();
        m_open->release();
    }
    void open() const { m_open->release(); }

private:
    std::shared_ptr<QSemaphore> m_open = std::make_shared<QSemaphore>();
};

/// Has `use` work the next task's dialog, and then opens `gate`.
void whenTaskShows(const WorkGate& gate, const std::function<void(QWidget*)>& use) {
    auto* poll = new QTimer(QApplication::instance());
    QObject::connect(poll, &QTimer::timeout, [poll, gate, use] {
        if (auto* dialog = qobject_cast<ui::TaskDialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            use(dialog);
            gate.open();
            poll->deleteLater();
        }
    });
    poll->start(5);
}

void clickCancelOf(QWidget* dialog) {
    QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
}

bool renameSlowly(EditorDriver& editor, const WorkGate& gate) {
    return ui::runLongLevelEdit(editor.context(), "Rename", [gate](Level& level) {
        gate.pass();
        level.name = "slow";
    });
}

} // namespace

class TasksTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheWorkAndShowsItsProgress() {
        EditorDriver editor;
        const WorkGate gate;
        whenTaskShows(gate, [](QWidget* dialog) {
            QCOMPARE(dialog->findChild<QLabel*>()->text(), "Counting");
            QTRY_COMPARE(dialog->findChild<QProgressBar*>()->value(), 25);
        });
        const auto result =
            ui::runTask(&editor.window(), "Counting", [gate](const Progress& progress) {
                progress.beginStage(4);
                const bool wanted = progress.advance();
                gate.pass();
                return wanted ? 7 : 0;
            });
        QCOMPARE(result, 7);
    }

    void aCancelledExportChangesNoFile() {
        EditorDriver editor;
        for (const char* name : {"a.json", "a.tmx", "a.tmj", "a.stride"}) {
            const WorkGate gate;
            const auto file = editor.folder().path(name);
            editor.folder().write(name, "old");
            const auto outcome = std::make_shared<std::promise<Result<Warnings>>>();
            auto ended = outcome->get_future();
            whenTaskShows(gate, clickCancelOf);
            QVERIFY(!ui::runTask(
                &editor.window(), name, [=, project = editor.project()](const Progress& progress) {
                    gate.pass();
                    outcome->set_value(exportFile(project, {file, {}, progress},
                                                  ExportOptions().set(gatherImagesOption, 1)));
                    return true;
                }));
            QCOMPARE(ended.get().error().cause, Progress::cancellation().cause);
            QCOMPARE(editor.folder().read(name), "old");
            QVERIFY(!exists(editor.folder().path("a-images")));
        }
    }

    void committedWorkCannotBeCancelled() {
        EditorDriver editor;
        const WorkGate gate;
        whenTaskShows(gate, [](QWidget* dialog) {
            QTRY_VERIFY(!dialog->findChild<QPushButton*>()->isEnabled());
            QTest::keyClick(dialog, Qt::Key_Escape);
            dialog->close();
            QVERIFY(dialog->isVisible());
        });
        const auto result =
            ui::runTask(&editor.window(), "Saving", [gate](const Progress& progress) {
                const bool committed = progress.commit().has_value();
                gate.pass();
                return committed;
            });
        QCOMPARE(result, true);
    }

    void aCancelledEditLeavesNoStep() {
        EditorDriver editor;
        const Project before = editor.project();
        const WorkGate gate;
        whenTaskShows(gate, [](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); });
        QVERIFY(!renameSlowly(editor, gate));
        QVERIFY(editor.project() == before);
        QVERIFY(!editor.workspace().document.canUndo());
    }

    void theWindowTakesNoInputMeanwhile() {
        EditorDriver editor;
        QWindow* window = editor.window().windowHandle();
        const auto addLayer = [window] {
            QTest::keyClick(window, Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        };
        const History& history = editor.workspace().document.history();
        const WorkGate gate;
        whenTaskShows(gate, [&](QWidget* dialog) {
            addLayer();
            QTest::keyClick(window, Qt::Key_S, Qt::ControlModifier);
            QTest::keyClick(dialog, Qt::Key_Return);
            QVERIFY(!editor.window().close());
            QCOMPARE(QApplication::activeModalWidget(), dialog);
        });
        QVERIFY(renameSlowly(editor, gate));
        QCOMPARE(history.stepCount(), 1U);
        editor.activate();
        addLayer();
        QCOMPARE(history.stepCount(), 2U);
    }

    void anEditKeepsWhatChangedMeanwhile() {
        EditorDriver editor;
        const WorkGate gate;
        whenTaskShows(gate, [&](QWidget*) {
            editor.workspace().document.edit("Name", [](Project& draft) { draft.name = "new"; });
        });
        QVERIFY(renameSlowly(editor, gate));
        QCOMPARE(editor.project().name, "new");
        QCOMPARE(editor.level().name, "slow");
    }
};

TILESTRIDE_TEST(TasksTest)

} // namespace tilestride::test

#include "tasks_test.moc"
