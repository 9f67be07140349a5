#include "core/io/native/project_files.h"
#include "core/play/platformer/inputs_file.h"
#include "core/play/platformer/world.h"
#include "tests/support/paths.h"
#include "tests/support/saving.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class MeadowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        std::filesystem::copy(sourcePath("resources/samples/meadow"), m_folder.path("original"),
                              std::filesystem::copy_options::recursive);
        const auto opened = loadProject(m_folder.path("original/meadow.stride"));
        QVERIFY(opened);
        QVERIFY(opened->warnings.empty());
        m_project = opened->project;
        QCOMPARE(m_project.levels.size(), 3U);
    }

    void savesToTheSameBytes() {
        // Under another name in the same folder, so that every file is written afresh.
        QVERIFY(saveOver(m_project, m_folder.path("original/again.stride")));
        QCOMPARE(m_folder.read("original/again.stride"), m_folder.read("original/meadow.stride"));
        for (const std::string part : {".levels/", ".prefabs/"}) {
            const std::string again = "original/again" + part;
            const std::string original = "original/meadow" + part;
            for (const auto& file : std::filesystem::directory_iterator(m_folder.path(original))) {
                const std::string name = file.path().filename().string();
                QCOMPARE(m_folder.read(again + name), m_folder.read(original + name));
            }
        }
    }

    void eachReplayWinsWithoutADeathAndLeadsToTheNextLevel() {
        LevelId next = m_project.levels.begin()->id;
        for (const Level& level : m_project.levels) {
            QCOMPARE(level.id, next);
            QCOMPARE(level.replays.size(), 1U);
            const auto stage = buildStage(m_project, level);
            const auto inputs = parseInputs(level.replays.front().inputs);
            QVERIFY(stage && inputs);
            World world = startWorld(*stage);
            for (const InputSpan& span : *inputs) {
                for (std::int64_t tick = 0; tick < span.ticks; ++tick) {
                    QVERIFY2(!step(*stage, world, span.held).died, level.name.c_str());
                }
            }
            QVERIFY2(world.fate == Fate::Won, level.name.c_str());
            next = world.nextLevel;
        }
        QCOMPARE(next, LevelId{});
    }

    void theLevelsLieSideBySide() {
        double reached = 0;
        for (const Level& level : m_project.levels) {
            QVERIFY(level.worldPosition.x >= reached);
            reached = level.worldPosition.x + pixelBounds(level).width;
        }
    }

private:
    ScratchFolder m_folder;
    Project m_project;
};

TILESTRIDE_TEST(MeadowTest)

} // namespace tilestride::test

#include "meadow_test.moc"
