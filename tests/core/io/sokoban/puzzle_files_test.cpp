#include "core/io/formats/formats.h"
#include "core/io/sokoban/board_text.h"
#include "core/io/sokoban/pack.h"
#include "core/scene/modes/ruleset.h"
#include "tests/support/dice.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PuzzleFilesTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    const std::string m_rows = "#####\n#@$.#\n#####\n";
    ScratchFolder m_folder;

    Result<OpenedProject> opened(std::string_view text, std::string_view name = "pack.sok") const {
        return openFile(m_folder.write(name, text));
    }
    Names titlesIn(std::string_view text) const {
        const Project project = opened(text).value().project;
        Names names;
        for (const Level& level : project.levels) {
            names.push_back(level.name);
        }
        return names;
    }

private slots:
    void everySpellingIsTheSameBoard() {
        const std::string plain = " #####\n##+$*#\n# $. #\n######\n";
        for (const char* text : {"_#####\r\n##+$*#\r\n#-$.-#\r\n######", "-5#|2#PbB#|#-b.-#|2(3#)|",
                                 "Title\n\n-5#|2#+$*#|\n#-$.-#\r6#\n\nAuthor: x"}) {
            QCOMPARE(boardText(readBoard(text).value()), plain);
        }
    }

    void titlesStandBeforeOrAfter() {
        QCOMPARE(titlesIn("; head\n;\n; A\n\n" + m_rows + "\n;B\n" + m_rows + "#3\n" + m_rows),
                 (Names{"A", "B", "#3"}));
        QCOMPARE(titlesIn("1\n" + m_rows + "Title: A\nnote\n\n" + m_rows + "\n:: no\n" + m_rows),
                 (Names{"A", "Level 2", "Level 3"}));
        QCOMPARE(titlesIn("Title: A\nAuthor: x\n" + m_rows + "\nTitle: B\n" + m_rows),
                 (Names{"A", "B"}));
    }

    void notesAndSolutionsAreKept() {
        const Project project =
            opened("Collection: Pack\nAuthor: Ren\xe9\r\nFree to copy.\n\nOne\n" + m_rows +
                   "Author: Bo\nComment:\n" + m_rows + "Comment-End:\n\nSolution\n1\n0lR\n\n" +
                   "Solution: ud\nR\n\nlR\n\nDull\n" + m_rows)
                .value()
                .project;
        QCOMPARE(project.name, "Pack");
        QCOMPARE(sokoban::notesOf(project).author, "Ren\xc3\xa9");
        QCOMPARE(sokoban::notesOf(project).comment, "Free to copy.");
        QCOMPARE(project.levels.size(), 2U);
        const sokoban::Notes notes = sokoban::notesOf(project.levels[0]);
        QCOMPARE(notes.author, "Bo");
        QCOMPARE(notes.comment + '\n', m_rows);
        QCOMPARE(notes.solutions,
                 (std::vector<Replay>{
                     {"Solution", "10lR"}, {"Solution 2", "udR"}, {"Solution 3", "lR"}}));
        QCOMPARE(project.levels[1].name, "Dull");
        QCOMPARE(titlesIn(m_rows + "Title: Caf\xe9 \x80\n").front(), "Café €");
        QCOMPARE(titlesIn("\xef\xbb\xbf" + m_rows + "Comment:\n\nB\n" + m_rows).size(), 2U);
    }

    void aBadBoardCostsOnlyItself() {
        for (const char* bad :
             {"#####\n#@x$.#\n#####\n", "257#|#@$.#\n", "999(999(999#))|#@$.\n"}) {
            const OpenedProject pack = opened(m_rows + "\n" + bad + "\n" + m_rows).value();
            QCOMPARE(pack.project.levels.size(), 2U);
            QCOMPARE(pack.warnings.size(), 1U);
            QCOMPARE(pack.warnings[0].place, "line 5");
            QVERIFY(!opened(bad));
        }
        QVERIFY(!opened("; a title\n#######\n# Hello #\n#######\n"));
        QCOMPARE(opened("#####\n# $.#\n#####\n").value().warnings.size(), 1U);
        QCOMPARE(readBoard("256#|254(#254-#|)#@$.").value().size(), (Size{256, 256}));
    }

    void slcKeepsSpacesAndItsEncoding() {
        const OpenedProject pack =
            opened("<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><Title>\xc5</Title>"
                   "<LevelCollection Copyright='Bo'>\n<Level Id='bad'><L>#?#</L></Level>"
                   "<Level Id='A'><L> ####</L><L>#@$.#</L><L> ####</L></Level>"
                   "</LevelCollection></SokobanLevels>",
                   "pack.slc")
                .value();
        QCOMPARE(pack.project.name, "\xc3\x85");
        QCOMPARE(sokoban::notesOf(pack.project).author, "Bo");
        QCOMPARE(boardText(boardOf(pack.project.levels[0]).value()), " ####\n#@$.#\n ####\n");
        QCOMPARE(pack.warnings.at(0).place, "line 2");
    }

    void levelsDoNotOverlapInTheWorld() {
        const Project project =
            opened("9#|#@$.4-#|9#\n\n" + m_rows + "\n5#|#@$.#|6(5#|)\n\n" + m_rows + "\n" + m_rows)
                .value()
                .project;
        std::vector<RectF> areas;
        for (const Level& level : project.levels) {
            const RectF area = pixelBounds(level).translated(toVec2(level.worldPosition));
            QVERIFY(std::ranges::none_of(areas, [&](const RectF& r) { return r.touches(area); }));
            areas.push_back(area);
        }
        QCOMPARE(areas.size(), 5U);
    }

    void awkwardTextReadsBackTheSame() {
        const Names awkward{"#@$.#",     "5#|#@$.#|5#", "Comment-End:", "Comment:", "; x",
                            ":: y",      "Title: z",    "Solution",     "R",        "12",
                            "Author: a", "\"q\": r",    "# 1 #",        "***",      "\xc3\xa9"};
        Dice dice(2);
        const Project plain = opened(m_rows + "\n" + m_rows).value().project;
        for (int round = 0; round < 60; ++round) {
            Project project = plain;
            const auto annotate = [&](std::string& name, Properties& properties) {
                name = dice.pick(awkward);
                properties.set("author", {dice.pick(awkward)});
                properties.set("comment", {dice.pick(awkward) + "\n\n" + m_rows + " end"});
            };
            annotate(project.name, project.properties);
            for (std::size_t index = 0; index < project.levels.size(); ++index) {
                Level& level = project.levels.editAt(index);
                annotate(level.name, level.properties);
                level.replays = {{dice.pick(awkward), std::string(69, 'u') + "12lR"}};
            }
            const auto file = m_folder.path("pack.sok");
            QVERIFY(exportFile(project, file, {.format = dice.oneIn(2) ? "xsb" : "sok"}));
            QVERIFY2(openFile(file).value().project == project, m_folder.read("pack.sok").c_str());
        }
    }

    void platformerLevelsAreLeftOut() {
        Project project = smallProject();
        QVERIFY(!exportFile(project, m_folder.path("none.xsb")));
        QVERIFY(!std::filesystem::exists(m_folder.path("none.xsb")));
        const std::size_t platformers = project.levels.size();
        project.levels.add(opened(m_rows).value().project.levels[0]);
        QCOMPARE(exportFile(project, m_folder.path("one.xsb")).value().size(), platformers);
    }

    void aPuzzlePlaysFromAProjectAndFromGameJson() {
        for (const char* name : {"game.json", "game.stride"}) {
            QVERIFY(exportFile(opened(m_rows).value().project, m_folder.path(name)));
            const Level level = openFile(m_folder.path(name)).value().project.levels[0];
            QCOMPARE(level.mode, LevelMode::Sokoban);
            QVERIFY(playInputs({}, level, "R").value().won);
        }
    }
};

TILESTRIDE_TEST(PuzzleFilesTest)

} // namespace tilestride::test

#include "puzzle_files_test.moc"
