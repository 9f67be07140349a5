#include "core/base/text.h"
#include "core/io/native/project_files.h"
#include "tests/cli/program.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>

namespace tilestride::test {

/// The real program, on a display and in a home folder of its own, worked by real keys.
class KilledEditorTest : public QObject {
    Q_OBJECT

    static QString text(const std::filesystem::path& path) {
        return QString::fromStdString(toUtf8(path));
    }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const {
        process.setProcessEnvironment(m_environment);
        process.start(program, arguments);
    }

    bool xdotool(const QStringList& arguments) const {
        QProcess process;
        start(process, "xdotool", arguments);
        return process.waitForFinished(patience) && process.exitCode() == 0;
    }

    /// Waits for a window whose title matches.
    bool press(const QString& title, const QString& keys) const {
        // The search fails if it meets a window that is just closing, so it is tried again.
        const auto focus = [&] {
            return xdotool({"search", "--onlyvisible", "--name", title, "windowfocus", "--sync"});
        };
        return QTest::qWaitFor(focus, patience) && xdotool({"sleep", "0.5", "key", keys});
    }

    bool homeHas(const QString& name) const {
        return QDirIterator(text(m_home.path()), {name}, QDir::Files, QDirIterator::Subdirectories)
            .hasNext();
    }

    static constexpr int patience = 30000;
    ScratchFolder m_home;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_display;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty() ||
            QStandardPaths::findExecutable("xdotool").isEmpty()) {
            QSKIP("This needs Xvfb and xdotool");
        }
        start(m_display, "Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        QVERIFY(m_display.waitForReadyRead(patience));
        m_environment.insert("DISPLAY", ":" + QString::fromLatin1(m_display.readAll().trimmed()));
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            m_environment.insert(name, text(m_home.path()));
        }
        m_environment.remove("SESSION_MANAGER");
    }

    void cleanupTestCase() {
        m_display.terminate();
        m_display.waitForFinished();
    }

    void theNextStartBringsBackAnEdit() {
        const ScratchFolder folder;
        writeCourse(folder);
        QCOMPARE(runProgram(folder, {"export", "map.tmx", "game.stride"}).status, 0);
        const auto saved = [&] { return loadProject(folder.path("game.stride"))->project; };
        const QString program = text(buildPath("bin") / "tilestride");

        QProcess editor;
        start(editor, program, {text(folder.path("game.stride"))});
        QVERIFY(press("^game", "ctrl+t"));
        QTRY_VERIFY_WITH_TIMEOUT(homeHas("copy.stride") && !homeHas("copy.journal"), patience);
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QCOMPARE(saved().levels.size(), 1U);

        start(editor, program, {});
        QVERIFY(press("^Recover", "Return"));
        QVERIFY(press("^game\\*", "ctrl+s"));
        QTRY_VERIFY_WITH_TIMEOUT(!homeHas("copy.stride"), patience);
        QCOMPARE(saved().levels.size(), 2U);
        QVERIFY(saved().sheets[0].image.path == folder.path("tiles.png"));
        QVERIFY(press("^game", "ctrl+q"));
        QVERIFY(editor.waitForFinished(patience));
        QCOMPARE(editor.exitStatus(), QProcess::NormalExit);
        QVERIFY(!homeHas("*.lock"));
    }
};

TILESTRIDE_TEST(KilledEditorTest)

} // namespace tilestride::test

#include "killed_editor_test.moc"
