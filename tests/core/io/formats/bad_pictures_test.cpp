#include "tests/support/aseprite_writer.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class BadPicturesTest : public QObject {
    Q_OBJECT

    static constexpr const char* damaged = "the picture is damaged or cut short";

    Result<Bitmap> picture(const std::string& bytes) const {
        return readBitmap(m_folder.write("art.png", bytes));
    }
    std::string refusalOf(const std::string& bytes) const {
        const Result<Bitmap> read = picture(bytes);
        return read ? "accepted" : read.error().cause;
    }

    static std::string bigEndian(std::int64_t value) {
        std::string bytes = ase::longs({value});
        std::ranges::reverse(bytes);
        return bytes;
    }
    static std::string pngChunk(const std::string& kind, const std::string& body) {
        return bigEndian(std::ssize(body)) + kind + body + ase::zeros(4);
    }
    static std::string pngStart(Size size) {
        return "\x89PNG\r\n\x1a\n" +
               pngChunk("IHDR", bigEndian(size.width) + bigEndian(size.height) +
                                    ase::bytes({8, 6, 0, 0, 0}));
    }
    static std::string png(Size size, std::size_t rowBytes) {
        return pngStart(size) +
               pngChunk("IDAT", compress(ase::zeros(rowBytes), Compression::Zlib)) +
               pngChunk("IEND", "");
    }
    static std::string bmp(Size size) {
        return "BM" + ase::longs({58, 0, 54, 40, size.width, size.height}) + ase::words({1, 24}) +
               ase::zeros(24) + ase::bytes({3, 2, 1, 0});
    }

    ScratchFolder m_folder;

private slots:
    void aHeaderCannotClaimMoreThanTheFileCouldHold() {
        QCOMPARE(refusalOf(bmp({16'384, 16'384})), damaged);
        QCOMPARE(refusalOf(png({16'384, 16'384}, 5)), damaged);
        QCOMPARE(refusalOf("GIF89a" + ase::words({16'384, 16'384}) + ase::zeros(3) + ";"), damaged);
        QCOMPARE(refusalOf(pngStart({1, 1}) + bigEndian(1 << 29) + "IDAT" + ase::zeros(9)),
                 damaged);
    }

    void aBmpFromTheTopDownHasTheSameLimit() {
        QCOMPARE(picture(bmp({1, -1})).value(), (Bitmap{{1, 1}, {{1, 2, 3}}}));
        QCOMPARE(refusalOf(bmp({1, -16'385})),
                 "it is 1 x 16385 pixels, and the limit is 16384 a side");
    }

    void aPngCannotInflatePastItsSize() {
        QCOMPARE(picture(png({1, 1}, 5)).value(), Bitmap::blank({1, 1}));
        QCOMPARE(refusalOf(png({1, 1}, 1 << 20)), damaged);
    }

    void otherKindsNeverReachTheDecoder() {
        QCOMPARE(refusalOf("P6 1 1 255 abc"), "it is not a PNG, JPEG, GIF or BMP picture");
    }

    void deepGroupsOfASpriteAreDrawnWithoutACanvasEach() {
        std::vector<std::string> chunks;
        chunks.reserve(130);
        for (int depth = 0; depth < 128; ++depth) {
            chunks.push_back(ase::layer({.type = 1, .depth = depth}));
        }
        chunks.push_back(ase::layer({.depth = 128}));
        chunks.push_back(ase::row({128, {2, 1}}, 1, ase::rgba({{1, 2, 3}})));
        Bitmap expected = Bitmap::blank({4096, 64});
        expected.at({2, 1}) = {1, 2, 3};
        const std::string sprite = ase::file({.canvas = expected.size, .flags = 3}, {{chunks}});
        QVERIFY(readBitmap(m_folder.write("art.ase", sprite)).value() == expected);
    }
};

TILESTRIDE_TEST(BadPicturesTest)

} // namespace tilestride::test

#include "bad_pictures_test.moc"
