#include "core/edit/merge/project_merge.h"
#include "core/io/file/progress.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"
#include "tests/ui/shell/access/access_audit.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/tasks/task_dialog.h"
#include "ui/play/controls/chord_dialog.h"
#include "ui/project/recovery/recovery_dialog.h"
#include "ui/project/reload/reload_question.h"
#include "ui/shell/panel_focus.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDockWidget>
#include <QFileDialog>
#include <QPushButton>
#include <QSlider>
#include <QTimer>

namespace tilestride::test {
namespace {

bool openSampleIn(EditorDriver& editor, const std::string& name) {
    const bool opened = editor.context().files.open(
        buildPath("share/tilestride/samples/" + name + "/" + name + ".stride"));
    editor.activate();
    return opened;
}

/// Tiles, and the topmost entity.
void selectSomeOfEverything(Workspace& workspace) {
    workspace.selectedTiles.set(Region(Rect{0, 0, 2, 2}));
    forEachEntity(*workspace.currentLevel(), [&](const Entity& entity, const PlacedLayer&) {
        workspace.selectedEntities.set({entity.id});
    });
}

QWidget* windowOver(const QWidget& main) {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window != &main && window->isVisible() && window->windowType() != Qt::ToolTip &&
            !qobject_cast<ui::TaskDialog*>(window)) {
            return window;
        }
    }
    return nullptr;
}

/// Checks the dialog or pop-up that `open` shows, and closes it. False if none shows.
bool auditWhatOpens(EditorDriver& editor, AccessAudit& audit, const std::function<void()>& open) {
    bool opened = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        QWidget* window = windowOver(editor.window());
        if (!window) {
            return;
        }
        poll.stop();
        opened = true;
        if (window->windowType() != Qt::Popup) {
            window->activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), window);
        }
        // These two are the desktop's own.
        if (!qobject_cast<QFileDialog*>(window) && !qobject_cast<QColorDialog*>(window)) {
            audit.check(window);
        }
        window->close();
    });
    poll.start(5);
    open();
    const bool shown = QTest::qWaitFor([&] { return opened; }, 500);
    editor.activate();
    return shown;
}

bool hasNoFaults(const AccessAudit& audit) {
    for (const QString& fault : audit.faults().split('\n', Qt::SkipEmptyParts)) {
        qWarning("%s", qPrintable(fault));
    }
    return audit.controlCount() > 0 && audit.faults().isEmpty();
}

void addSampleRows() {
    QTest::addColumn<QString>("sample");
    QTest::newRow("meadow") << "meadow";
    QTest::newRow("crates") << "crates";
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void theAuditFindsEachKindOfFault() {
        EditorDriver editor;
        QDialog dialog;
        auto* column = new QVBoxLayout(&dialog);
        auto* slider = new QSlider;
        slider->setFocusPolicy(Qt::NoFocus);
        auto* button = new QPushButton("Go");
        button->setShortcut(Qt::Key_F2);
        column->addWidget(slider);
        column->addWidget(button);
        dialog.show();
        AccessAudit audit(editor.context().actions);
        audit.check(&dialog);
        QCOMPARE(audit.faults(), "QDialog > QSlider () has no accessible name\n"
                                 "QDialog > QPushButton (Go) has a tooltip without its key\n"
                                 "QDialog > QSlider () cannot be reached by keyboard");
    }

    void everyCommandIsInAMenuAndTellsItsKeyOfTheMoment() {
        EditorDriver editor;
        for (const auto& [spec, action] : editor.context().actions.entries()) {
            QVERIFY2(isInMenuBar(action), qPrintable(spec.id));
            QVERIFY2(
                action->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)),
                qPrintable(spec.id));
            action->setShortcut(Qt::Key_F12);
            QVERIFY2(action->toolTip().endsWith("(F12)"), qPrintable(spec.id));
        }
        AccessAudit audit(editor.context().actions);
        audit.checkWords(&editor.window());
        editor.trigger("file.welcome");
        audit.checkWords(&editor.window());
        QVERIFY(hasNoFaults(audit));
    }

    void keysTakeTheFocusThroughEveryOpenPanelAndBack() {
        EditorDriver editor;
        auto docks = editor.window().findChildren<QDockWidget*>();
        docks.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
        QVERIFY(docks.size() > 4);
        const QWidget* last = nullptr;
        while (!docks.isEmpty()) {
            editor.press("Ctrl+F6");
            last = QApplication::focusWidget();
            QVERIFY(!ui::coveredPanelOf(last));
            QCOMPARE(docks.removeIf(
                         [last](const QDockWidget* dock) { return dock->isAncestorOf(last); }),
                     1);
        }
        editor.press("Ctrl+F6");
        QVERIFY(editor.canvas()->hasFocus());
        editor.press("Ctrl+Shift+F6");
        QCOMPARE(QApplication::focusWidget(), last);
        editor.press("Shift+F6");
        QVERIFY(editor.canvas()->hasFocus());
    }

    void everyPanelAndPage_data() { addSampleRows(); }
    void everyPanelAndPage() {
        QFETCH(const QString, sample);
        EditorDriver editor;
        QVERIFY(openSampleIn(editor, sample.toStdString()));
        AccessAudit audit(editor.context().actions);
        for (const bool selected : {false, true}) {
            if (selected) {
                selectSomeOfEverything(editor.workspace());
            }
            for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
                editor.trigger("focus." + dock->objectName());
                QTRY_VERIFY(!dock->visibleRegion().isEmpty());
                QVERIFY2(dock->isAncestorOf(QApplication::focusWidget()),
                         qPrintable(dock->objectName()));
                audit.check(dock);
            }
        }
        editor.trigger("focus.inspector");
        for (const Subject subject :
             {Subject::Project, Subject::Level, Subject::Layer, Subject::Entities, Subject::Prefab,
              Subject::Sheet, Subject::Tiles}) {
            editor.workspace().subject.set(subject);
            QCoreApplication::processEvents();
            audit.check(editor.find("inspector"));
        }
        for (const auto& [spec, action] : editor.context().actions.entries()) {
            if (spec.bar == ui::Bar::Tools && action->isEnabled()) {
                action->trigger();
                QCoreApplication::processEvents();
                audit.check(editor.find("bar.main"));
            }
        }
        for (const char* page : {"level.world", "play.toggle"}) {
            audit.check(&editor.window());
            editor.trigger(page);
            QCoreApplication::processEvents();
        }
        // In play, Tab is the game's.
        audit.checkWords(&editor.window());
        editor.trigger("file.welcome");
        QCoreApplication::processEvents();
        audit.check(&editor.window());
        QVERIFY(hasNoFaults(audit));
        QVERIFY(audit.controlCount() > 100);
    }

    void everyDialogOfACommand_data() { addSampleRows(); }
    void everyDialogOfACommand() {
        QFETCH(const QString, sample);
        EditorDriver editor;
        QVERIFY(openSampleIn(editor, sample.toStdString()));
        selectSomeOfEverything(editor.workspace());
        AccessAudit audit(editor.context().actions);
        QStringList opened;
        for (const auto& entry : editor.context().actions.entries()) {
            const bool opens = entry.spec.text.endsWith(u'…') || entry.spec.menu == ui::Menu::Help;
            if (opens && entry.action->isEnabled() &&
                auditWhatOpens(editor, audit, [&entry] { entry.action->trigger(); })) {
                opened << entry.spec.id;
            }
        }
        qInfo("Opened %s", qPrintable(opened.join(' ')));
        QVERIFY(hasNoFaults(audit));
        QVERIFY(opened.size() > 15);
    }

    void everyDialogThatComesUnasked() {
        EditorDriver editor;
        ui::MainWindow* window = &editor.window();
        const Error error{"a.tmx", "line 1", "it is empty"};
        const Project base = editor.project();
        editor.workspace().editLevel("Rename", [](Level& level) { level.name = "Cave"; });
        const ProjectMerge merge(base, editor.project(), base, ProjectMerge::Side::Ours);
        const std::vector<std::function<void()>> openers{
            [&] { window->showError("It failed.", error); },
            [&] { window->showWarnings("It is odd.", {error, error}); },
            [&] { editor.context().files.confirmLeaving(); },
            [&] { ui::ReloadQuestion("a.stride", merge, window).ask(); },
            [&] { ui::RecoveryDialog({ui::LeftWork{}}, window).exec(); }};
        AccessAudit audit(editor.context().actions);
        for (const auto& open : openers) {
            QVERIFY(auditWhatOpens(editor, audit, open));
        }
        ui::TaskDialog task("Saving", Progress::watched(), window);
        task.show();
        audit.checkWords(&task);
        task.hide();
        // It takes every key, Tab too, as the chord.
        ui::ChordDialog chord("Jump", window);
        chord.show();
        audit.checkWords(&chord);
        QVERIFY(hasNoFaults(audit));
    }
};
TILESTRIDE_TEST(AccessTest)

} // namespace tilestride::test

#include "access_test.moc"
