#include "core/io/image/bitmap.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class AsepriteTest : public QObject {
    Q_OBJECT

    using Pixels = std::vector<Color>;
    static constexpr Color red{255, 0, 0};
    static constexpr Color blue{0, 0, 255};
    static constexpr Color none = Color::transparent();

    Result<Bitmap> picture(const std::string& bytes) const {
        return readBitmap(m_folder.write("art.ASE", bytes));
    }
    Pixels pixels(const ase::Header& header, const std::vector<ase::FrameSpec>& frames) const {
        return picture(ase::file(header, frames)).value().pixels;
    }
    static std::string dot(const ase::CelSpec& spec, Color color) {
        return ase::row(spec, 1, ase::rgba({color}));
    }

    ScratchFolder m_folder;

private slots:
    void celsOverhangAndLinksKeepTheirOwnPlace() {
        const std::string raw = ase::words({2, 1}) + ase::rgba({red, blue});
        QCOMPARE(pixels({{2, 1}}, {{{ase::layer(), ase::cel({.at = {-1, 0}}, 0, raw)}},
                                   {},
                                   {{ase::cel({0, {1, 0}, 51}, 1, ase::words({0}))}}}),
                 (Pixels{blue, none, none, none, none, {255, 0, 0, 51}}));
    }

    void hiddenGroupsAndReferenceLayersAreLeftOut() {
        QCOMPARE(pixels({}, {{{ase::layer(), ase::layer({0, 1}), ase::layer({.depth = 1}),
                               ase::layer({65}), dot({0}, red), dot({2}, blue), dot({3}, blue)}}}),
                 Pixels{red});
    }

    void aZIndexLiftsACel() {
        QCOMPARE(
            pixels({}, {{{ase::layer(), ase::layer(), dot({.zIndex = 1}, red), dot({1}, blue)}}}),
            Pixels{red});
    }

    void noZIndexPutsACelUnderTheBackground() {
        for (const int flags : {1, 3}) {
            QCOMPARE(pixels({.flags = flags}, {{{ase::layer({9}), ase::layer(), dot({0}, blue),
                                                 dot({.layer = 1, .zIndex = -5}, red)}},
                                               {{dot({.zIndex = 5}, blue), dot({1}, red)}}}),
                     (Pixels{red, red}));
        }
    }

    void aZIndexCountsAComposedGroupAsOneLayer() {
        const ase::FrameSpec frame{{ase::layer(), ase::layer({.type = 1}), ase::layer({.depth = 1}),
                                    ase::layer({0, 0, 1}), ase::layer(), dot({.zIndex = 2}, red),
                                    dot({4}, blue)}};
        QCOMPARE(pixels({.flags = 1}, {frame}), Pixels{blue});
        QCOMPARE(pixels({.flags = 3}, {frame}), Pixels{red});
    }

    void hueAndSaturationKeepEqualChannelsEqual() {
        const auto mixed = [this](int mode, Color under, Color over) {
            return pixels({}, {{{ase::layer(), ase::layer({.blend = mode}), dot({0}, under),
                                 dot({1}, over)}}})[0];
        };
        const Color green{60, 160, 90};
        QCOMPARE(mixed(12, green, {200, 100, 100}), (Color{192, 92, 92}));
        QCOMPARE(mixed(13, {100, 100, 200}, green), (Color{100, 100, 200}));
        QCOMPARE(mixed(13, {128, 128, 128}, green), (Color{128, 128, 128}));
    }

    void theHeaderSaysWhoseOpacityCounts() {
        const ase::FrameSpec frame{
            {ase::layer({.type = 1, .opacity = 51}), ase::layer({.depth = 1}),
             ase::layer({.depth = 1, .opacity = 0}), dot({1}, red), dot({2}, blue)}};
        QCOMPARE(pixels({.flags = 0}, {frame}), Pixels{blue});
        QCOMPARE(pixels({.flags = 1}, {frame}), Pixels{red});
        QCOMPARE(pixels({.flags = 3}, {frame}), (Pixels{{255, 0, 0, 51}}));
    }

    void everyBlendMode() {
        // (0.2, 0.4, 0.8) under (0.6, 0.8, 0.4), worked out from the W3C's formulas.
        const Pixels expected{{153, 204, 102}, {31, 82, 82},    {173, 224, 224}, {61, 163, 194},
                              {51, 102, 102},  {153, 204, 204}, {128, 255, 255}, {0, 64, 128},
                              {92, 194, 163},  {64, 138, 196},  {102, 102, 102}, {143, 143, 143},
                              {66, 132, 0},    {67, 101, 169},  {73, 124, 22},   {143, 180, 255},
                              {204, 255, 255}, {0, 0, 102},     {85, 128, 255}};
        for (int mode = 0; mode < std::ssize(expected); ++mode) {
            const Color got =
                pixels({}, {{{ase::layer(), ase::layer({.blend = mode}), dot({0}, {51, 102, 204}),
                              dot({1}, {153, 204, 102})}}})[0];
            const Color wanted = expected[static_cast<std::size_t>(mode)];
            QVERIFY2(std::abs(got.red - wanted.red) <= 1 &&
                         std::abs(got.green - wanted.green) <= 1 &&
                         std::abs(got.blue - wanted.blue) <= 1,
                     (std::to_string(mode) + " gives " + got.toString()).c_str());
        }
    }

    void greyIsValueAndAlpha() {
        QCOMPARE(pixels({.depth = 16}, {{{ase::layer(), ase::row({}, 1, ase::bytes({9, 80}))}}}),
                 (Pixels{{9, 9, 9, 80}}));
    }

    void palettesChangeAndTheTransparentIndexShowsOnABackground() {
        const auto old = ase::chunk(0x11, ase::words({1}) + ase::bytes({0, 2, 63, 0, 0, 0, 0, 63}));
        const auto newer = ase::chunk(0x2019, ase::longs({2, 0, 0, 0, 0}) + ase::words({0}) +
                                                  ase::rgba({{1, 2, 3}}));
        const std::string both = ase::row({}, 2, ase::bytes({0, 1}));
        const ase::Header header{{2, 1}, 8, 1, 1};
        QCOMPARE(pixels(header, {{{ase::layer(), old, both}}, {{newer, old, both}}}),
                 (Pixels{red, none, {1, 2, 3}, none}));
        QCOMPARE(pixels(header, {{{ase::layer({9}), old, both}}}), (Pixels{red, blue}));
    }

    void tilesSwapTheirAxesBeforeTheyMirror() {
        const std::string strip =
            compress(ase::rgba({none, none, none, none, red, blue, none, none}), Compression::Zlib);
        const auto tileset =
            ase::chunk(0x2023, ase::longs({0, 6, 2}) + ase::words({2, 2}) + ase::zeros(16) +
                                   ase::text("tiles") + ase::longs({std::ssize(strip)}) + strip);
        const auto map = ase::cel({}, 3,
                                  ase::words({3, 1, 32}) + ase::longs({0xff, 0x100, 0x200, 0x400}) +
                                      ase::zeros(10) +
                                      compress(ase::longs({0x201, 0x501, 9}), Compression::Zlib));
        QCOMPARE(pixels({{6, 2}}, {{{tileset, ase::layer({.type = 2}), map}}}),
                 (Pixels{none, none, none, red, none, none, red, blue, none, blue, none, none}));
    }

    void framesWrapAtTheWidestImage() {
        QCOMPARE(picture(ase::file({{8000, 1}}, {{}, {}, {}}))->size, (Size{16'000, 2}));
        QVERIFY(picture(ase::file({{9000, 9000}}, {{}, {}})).error().cause.ends_with("pixels"));
    }

    void aFileCutAnywhereIsRefusedWithItsPlace() {
        const std::string whole = ase::animation({10, 20}, {{"walk", 0, 1}});
        for (std::size_t length = 0; length < whole.size(); ++length) {
            const Error error = picture(whole.substr(0, length)).error();
            QCOMPARE(error.file, m_folder.path("art.ASE"));
            QVERIFY(error.place.starts_with("byte "));
        }
    }

    void aPictureSurvivesPng() {
        const Bitmap bitmap{{2, 1}, {red, {1, 2, 3, 4}}};
        QCOMPARE(readBitmap(m_folder.write("a.png", encodePng(bitmap))).value(), bitmap);
        QVERIFY(!readBitmap(m_folder.write("b.png", "text")));
    }
};

TILESTRIDE_TEST(AsepriteTest)

} // namespace tilestride::test

#include "aseprite_test.moc"
