#include "core/io/formats/formats.h"
#include "core/io/formats/remembered_export.h"
#include "core/io/output/picture_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {
namespace {

/// Each pixel says where it is.
Bitmap numberedBitmap(Size size, std::uint8_t blue = 0) {
    Bitmap bitmap = Bitmap::blank(size);
    Region(Rect::at({}, size)).forEachCell([&](Point at) {
        bitmap.at(at) = {static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y), blue};
    });
    return bitmap;
}

/// A project with an atlas of 3 x 2 tiles on disk, with a margin, spacing and no trailing margin.
struct Shipyard : ScratchFolder {
    Shipyard() {
        project.sheets.editAt(0).image = addImage("art/tiles.png", 0);
        project.sheets.editAt(0).slicing = {{4, 3}, 2, 1};
    }
    ImageRef addImage(std::string_view name, std::uint8_t blue) const {
        return {write(name, encodePng(numberedBitmap({16, 9}, blue))), {16, 9}};
    }
    void addSheet(const ImageRef& image) {
        project.sheets.add({.id = SheetId{0x6000 + project.sheets.size()}, .image = image});
    }
    Project shipped(const ExportOptions& options) const {
        exportFile(project, path("game.json"), options).value();
        return openFile(path("game.json")).value().project;
    }
    auto fileCount() const {
        return std::distance(std::filesystem::recursive_directory_iterator(path()), {});
    }

    Project project = smallProject();
};

Bitmap pixelsShown(const Picture& picture) {
    Bitmap part = Bitmap::blank(picture.source.size());
    part.paste(readBitmap(picture.image->path).value(), picture.source, {});
    return part;
}

} // namespace

class ShippingTest : public QObject {
    Q_OBJECT

private slots:
    void gatheredImagesKeepApartAndLoseTheirColourKeys() {
        Shipyard yard;
        yard.addSheet(yard.addImage("other/TILES.PNG", 1));
        yard.addSheet({yard.path("art/tiles.png"), {16, 9}, Color{1, 0, 0}});
        yard.addSheet({yard.path("gone.png"), {16, 9}});
        const Project game = yard.shipped(ExportOptions().set(gatherImagesOption, 1));

        QCOMPARE(game.sheets[0].image.path, yard.path("game-images/tiles.png"));
        QCOMPARE(game.sheets[1].image.path, yard.path("game-images/TILES-2.png"));
        QCOMPARE(yard.read("game-images/TILES-2.png"), yard.read("other/TILES.PNG"));
        QVERIFY(!game.sheets[2].image.colorKey);
        const Bitmap keyed = readBitmap(game.sheets[2].image.path).value();
        QCOMPARE(keyed.at({1, 0}).alpha, 0);
        QCOMPARE(keyed.at({2, 0}).alpha, 255);
        QCOMPARE(game.sheets[3].image.path, yard.path("gone.png"));

        const auto files = yard.fileCount();
        QCOMPARE(yard.shipped(ExportOptions().set(gatherImagesOption, 1)), game);
        QCOMPARE(yard.fileCount(), files);
    }

    void extrusionChangesNoTileOrFrame() {
        Shipyard yard;
        yard.project.clips.add({ClipId{0x7000},
                                "all",
                                {Frame::ofTile({smallSheet, {2, 1}}, 10),
                                 {smallSheet, {8, 7, 2, 2}, FrameUnit::Pixels},
                                 {smallSheet, {0, 0, 2, 2}, FrameUnit::Tiles},
                                 {smallSheet, {1, 1, 9, 5}, FrameUnit::Pixels}}});
        const Project game = yard.shipped(ExportOptions().set(extrudeOption, 2));
        const Tilesheet& sheet = game.sheets[0];
        QCOMPARE(sheet.slicing, (Slicing{{4, 3}, 2, 4}));
        QCOMPARE(sheet.image.size, (Size{24, 14}));
        QCOMPARE(sheet.keys(), yard.project.sheets[0].keys());
        for (const TileKey key : sheet.keys()) {
            QVERIFY(pixelsShown(sheet.pictureOf(key)) ==
                    pixelsShown(yard.project.sheets[0].pictureOf(key)));
        }
        for (std::size_t index = 0; index < 4; ++index) {
            QVERIFY(pixelsShown(pictureOf(game, game.clips[0].frames[index])) ==
                    pixelsShown(pictureOf(yard.project, yard.project.clips[0].frames[index])));
        }
        QCOMPARE(game.sheets.size(), 2U);
        const Bitmap extruded = readBitmap(yard.path("game-tiles.png")).value();
        QCOMPARE(extruded.at({0, 0}), (Color{2, 2, 0}));
        QCOMPARE(extruded.at({7, 3}), (Color{5, 3, 0}));
        QCOMPARE(extruded.at({23, 13}), (Color{15, 8, 0}));
    }

    void noSourceImageIsReplaced() {
        Shipyard yard;
        yard.addSheet(yard.addImage("game-tiles.png", 1));
        const std::string before = yard.read("game-tiles.png");
        QCOMPARE(yard.shipped(ExportOptions().set(extrudeOption, 1)).sheets[0].image.path,
                 yard.path("game-tiles-2.png"));
        QVERIFY(!exportFile(yard.project, yard.path("game-tiles.png"), {.format = "json"}));
        QCOMPARE(yard.read("game-tiles.png"), before);
    }

    void aFailedExportLeavesNothingBehind() {
        Shipyard yard;
        std::filesystem::create_directory(yard.path("folder.json"));
        yard.write("game.json", "old");
        const auto files = yard.fileCount();
        QVERIFY(!exportFile(yard.project, yard.path("folder.json"),
                            ExportOptions().set(gatherImagesOption, 1)));
        yard.write("art/tiles.png", "no picture");
        const auto result =
            exportFile(yard.project, yard.path("game.json"), ExportOptions().set(extrudeOption, 1));
        QCOMPARE(result.error().file, yard.path("art/tiles.png"));
        QCOMPARE(yard.read("game.json"), "old");
        QCOMPARE(yard.fileCount(), files);
    }

    void aSpriteFileBecomesAPngExceptInAProject() {
        Shipyard yard;
        yard.addSheet(
            {yard.write("art/hero.json",
                        "{\"frames\": [{\"frame\": {\"x\": 3, \"y\": 1, \"w\": 2, \"h\": 2}}],"
                        "\"meta\": {\"image\": \"tiles.png\"}}"),
             {2, 2}});
        QCOMPARE(yard.shipped({}).sheets[1].image.path, yard.path("game-hero.png"));
        QCOMPARE(readBitmap(yard.path("game-hero.png")).value().at({0, 0}), (Color{3, 1, 0}));
        yard.project.sheets.editAt(0).image = {};
        QVERIFY(!exportFile(yard.project, yard.path("art/tiles.png"), {.format = "json"}));
        QVERIFY(exportFile(yard.project, yard.path("game.stride")));
        QCOMPARE(openFile(yard.path("game.stride")).value().project, yard.project);
    }

    void aGeneratedPictureStaysBesideTheExportWhateverItsName() {
        Shipyard yard;
        GeneratedPictures pictures;
        yard.addSheet(pictures.add("../a:b", numberedBitmap({2, 2})));
        Output output(yard.path("map.tmx"));
        Warnings warnings;
        QVERIFY(shipPictures(yard.project, pictures, {}, output, warnings));
        QVERIFY(output.write(sourceOf("map")));
        QCOMPARE(yard.project.sheets[1].image.path, yard.path("map-_.._a_b.png"));
        QVERIFY(readBitmap(yard.project.sheets[1].image.path));
    }

    void optionsAreSavedWithTheProject() {
        Shipyard yard;
        const ExportOptions options =
            ExportOptions{"tmj", LevelId{0x1234}}.set(gatherImagesOption, 1).set(extrudeOption, 3);
        rememberExport(yard.project, yard.path("cave.json"), options);
        QVERIFY(exportFile(yard.project, yard.path("game.stride")));
        QVERIFY(optionsOf(openFile(yard.path("game.stride")).value().project.exports.at(0)) ==
                options);
    }
};

TILESTRIDE_TEST(ShippingTest)

} // namespace tilestride::test

#include "shipping_test.moc"
