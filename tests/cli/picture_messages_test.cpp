#include "tests/cli/program.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PictureMessagesTest : public QObject {
    Q_OBJECT

private slots:
    void aHarmlessFlawInAPngIsPassedOverInSilence() {
        const ScratchFolder folder;
        writeCourse(folder);
        // A colour profile with a wrong checksum, after the signature and the header.
        const std::string profile("\0\0\0\3iCCPp\0\0\0\0\0\0", 15);
        folder.write("tiles.png", folder.read("tiles.png").insert(33, profile));
        const ProgramRun run = runProgram(folder, {"render", "map.tmx", "out.png"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.messages, "");
    }
};

TILESTRIDE_TEST(PictureMessagesTest)

} // namespace tilestride::test

#include "picture_messages_test.moc"
