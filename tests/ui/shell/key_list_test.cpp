#include "core/io/file/file_io.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/shell/commands/key_bindings.h"

namespace tilestride::test {

class KeyListTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoCommandsShareAKey() {
        EditorDriver editor;
        const ui::KeyBindings bindings(editor.context().actions, editor.context().settings);
        for (const auto& entry : bindings.entries()) {
            for (const QKeySequence& key : entry.action->shortcuts()) {
                QVERIFY2(bindings.rivalsFor(entry, key).empty(), qPrintable(entry.spec.id));
            }
        }
    }

    void theManualListsEveryKey() {
        EditorDriver editor;
        QString table = "| Command | Keys |\n|---|---|\n";
        for (const auto* entry : editor.context().actions.inMenuOrder()) {
            if (!entry->spec.keys.isEmpty()) {
                table += QString("| %1 | %2 |\n")
                             .arg(ui::commandPath(entry->spec), entry->spec.keys.join(" or "));
            }
        }
        const auto page = sourcePath("docs/shortcuts.md");
        const std::string text = readFile(page).value_or("");
        const std::string wanted = text.substr(0, text.find("| Command |")) + table.toStdString();
        if (qEnvironmentVariableIsSet("TILESTRIDE_UPDATE_DOCS")) {
            QVERIFY(writeFileAtomically(page, wanted));
        }
        QVERIFY2(readFile(page) == wanted, "Run this test with TILESTRIDE_UPDATE_DOCS=1");
    }
};

TILESTRIDE_TEST(KeyListTest)

} // namespace tilestride::test

#include "key_list_test.moc"
