#include "core/base/limits.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

namespace fs = std::filesystem;

class FileIoTest : public QObject {
    Q_OBJECT

private slots:
    void faultsAreNamed() {
        const ScratchFolder folder;
        QCOMPARE(readFile(folder.path("x")).error().cause, "the file does not exist");
        QCOMPARE(readFile(folder.path()).error().cause, "it is a folder, not a file");
        fs::resize_file(folder.write("big", ""), limits::fileBytes + 1);
        QVERIFY(readFile(folder.path("big")).error().cause.ends_with("limit of 1024 MiB"));
        QCOMPARE(writeFileAtomically(folder.path("no/x"), "").error().cause,
                 "it cannot be written: its folder does not exist");
    }

    void linksAndPermissionsSurvive() {
        const ScratchFolder folder;
        const fs::path real = folder.write("in/real", "old");
        fs::permissions(real, fs::perms::owner_all);
        fs::create_symlink("in/real", folder.path("link"));
        QVERIFY(writeFileAtomically(folder.path("link"), "new"));
        QVERIFY(fs::is_symlink(folder.path("link")));
        QCOMPARE(*readFile(real), "new");
        QCOMPARE(fs::status(real).permissions(), fs::perms::owner_all);
        QCOMPARE(std::distance(fs::directory_iterator(folder.path("in")), {}), 1);
    }

    void pathsAreStoredRelative() {
        QCOMPARE(storedPath("/game/levels", "/game/art/a.png"), "../art/a.png");
        QCOMPARE(resolvePath("/game/levels", "..\\art\\a.png"), fs::path("/game/art/a.png"));
        QVERIFY(resolvePath("/game", storedPath("/game", {})).empty());
    }
};

TILESTRIDE_TEST(FileIoTest)

} // namespace tilestride::test

#include "file_io_test.moc"
