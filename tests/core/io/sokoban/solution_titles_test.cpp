#include "core/io/formats/formats.h"
#include "core/io/sokoban/pack.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class SolutionTitlesTest : public QObject {
    Q_OBJECT

private slots:
    void winningMovesTakeTheirTitle_data() {
        QTest::addColumn<QString>("notes");
        QTest::addColumn<QString>("replays");
        QTest::addColumn<QString>("comment");
        const auto add = [](const char* notes, const char* replays, const char* comment = "") {
            QTest::newRow(notes) << notes << replays << comment;
        };
        add("\nQuick way\n2rR\n", "Quick way=2rR;");
        add("Quick way\n\n2(r) R\n", "Quick way=2(r) R;");
        add("\n2r\nR\n", "Solution=2rR;");
        add("\nA\nrrR\n\nB\nlrrR\nC\nrr\nR\n", "A=rrR;B=lrrR;C=rrR;");
        add("\nrrrl (\nrrR\n", "rrrl (=rrR;");
        add("Hard.\nVery.\nrrR\n", "Solution=rrR;", "Hard.\nVery.");
        add("\nHalf way\n2r\n", "", "Half way\n2r");
    }
    void winningMovesTakeTheirTitle() {
        QFETCH(QString, notes);
        QFETCH(QString, replays);
        QFETCH(QString, comment);
        const std::string board = "#######\n#@  $.#\n#######\n";
        const ScratchFolder folder;
        const auto file =
            folder.write("pack.sok", "One\n\n" + board + notes.toStdString() + "2\n" + board);
        const Project project = openFile(file).value().project;
        std::string found;
        for (const Replay& replay : project.levels[0].replays) {
            found += replay.name + "=" + replay.inputs + ";";
        }
        QCOMPARE(QString::fromStdString(found), replays);
        QCOMPARE(QString::fromStdString(sokoban::notesOf(project.levels[0]).comment), comment);
        QCOMPARE(project.levels[1].name, "2");
    }
};

TILESTRIDE_TEST(SolutionTitlesTest)

} // namespace tilestride::test

#include "solution_titles_test.moc"
