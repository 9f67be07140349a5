#include "core/io/formats/formats.h"
#include "core/io/sprite/sprite_files.h"
#include "core/io/sprite/sprite_notes.h"
#include "core/io/sprite/sprite_sheet.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/dice.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

/// A sprite is spelled with a letter for each frame, whose one pixel has that letter as its red.
class FramePlacesTest : public QObject {
    Q_OBJECT

    static Color colorOf(char letter) { return {static_cast<std::uint8_t>(letter), 0, 0}; }

    Sprite aseprite(std::string_view letters, const std::vector<ase::TagSpec>& tags = {}) const {
        std::vector<ase::FrameSpec> frames;
        for (const char letter : letters) {
            frames.push_back({{ase::row({}, 1, ase::rgba({colorOf(letter)}))}});
        }
        frames[0].chunks.insert(frames[0].chunks.begin(), {ase::layer(), ase::tags(tags)});
        return readSprite(m_folder.write("art.ase", ase::file({}, frames))).value();
    }
    /// The frame of a capital letter is larger than the rest.
    Sprite sheet(std::string_view letters) const {
        Bitmap picture{{static_cast<int>(letters.size()), 1}, {}};
        QStringList frames;
        for (const char letter : letters) {
            frames << QString(R"({"frame":{"x":%1,"y":0,"w":1,"h":%2},"duration":9})")
                          .arg(picture.pixels.size())
                          .arg(letter < 'a' ? 2 : 1);
            picture.pixels.push_back(colorOf(letter));
        }
        m_folder.write("art.png", encodePng(picture));
        const QString text = R"({"frames":[)" + frames.join(',') + "]}";
        return readSprite(m_folder.write("art.json", text.toStdString())).value();
    }
    Project imported(const Sprite& sprite) {
        Project project;
        addSpriteSheet(project, sprite, m_ids);
        return project;
    }

    static char letterOf(const Picture& picture) {
        const Bitmap bitmap = readBitmap(picture.image->path, picture.image->frames).value();
        const Point corner = picture.source.origin();
        const bool shows =
            Rect::at({}, bitmap.size).contains(corner) && bitmap.at(corner).alpha > 0;
        return shows ? static_cast<char>(bitmap.at(corner).red) : '-';
    }
    static std::string tilesOf(const Project& project) {
        std::string letters;
        for (const TileKey key : project.sheets[0].keys()) {
            letters += letterOf(project.sheets[0].pictureOf(key));
        }
        return letters;
    }
    static std::string clipOf(const Project& project) {
        std::string letters;
        for (const Frame& frame : project.clips[0].frames) {
            letters += letterOf(pictureOf(project, frame));
        }
        return letters;
    }

    ScratchFolder m_folder;
    IdSource m_ids{1};

private slots:
    void tilesKeepTheirFrames_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("tiles");
        QTest::newRow("inserted") << "abc" << "xabyc" << "abcxy";
        QTest::newRow("removed") << "abc" << "ac" << "a-c";
        QTest::newRow("moved") << "abc" << "cab" << "abc";
        QTest::newRow("redrawn") << "abc" << "axc" << "axc";
        QTest::newRow("all redrawn") << "abc" << "xyz" << "xyz";
        QTest::newRow("redrawn and inserted") << "abc" << "xabz" << "abzx";
        QTest::newRow("a twin redrawn") << "aaba" << "xaby" << "xaby";
        QTest::newRow("duplicated") << "abc" << "aabc" << "abca";
        QTest::newRow("a collection") << "aBc" << "xaBc" << "aBcx";
    }
    void tilesKeepTheirFrames() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, tiles);
        for (const bool isSheet : {false, true}) {
            const auto saved = [&](const QString& letters) {
                return isSheet ? sheet(letters.toStdString()) : aseprite(letters.toStdString());
            };
            const ScratchFolder folder;
            QVERIFY(exportFile(imported(saved(before)), folder.path("game.stride")));
            saved(after);
            Project project = openFile(folder.path("game.stride"))->project;
            QVERIFY(followSpriteFiles(project).empty());
            QCOMPARE(tilesOf(project), tiles.toStdString());
            QCOMPARE(clipOf(project), after.toStdString());

            QVERIFY(exportFile(project, folder.path("again.stride")));
            Project again = openFile(folder.path("again.stride"))->project;
            followSpriteFiles(again);
            QVERIFY(again.sheets == project.sheets && again.clips == project.clips);
        }
    }

    void anyHistoryOfSavesKeepsEveryTile() {
        Dice dice(3);
        std::string letters = "abc";
        Project project = imported(aseprite(letters));
        std::string places = letters;
        for (char fresh = 'd'; fresh <= 'z'; ++fresh) {
            const auto anywhere = [&] {
                return static_cast<std::size_t>(
                    dice.between(0, static_cast<int>(letters.size()) - 1));
            };
            if (dice.oneIn(3) && letters.size() > 1) {
                const std::size_t gone = anywhere();
                std::ranges::replace(places, letters[gone], '-');
                letters.erase(gone, 1);
            } else {
                letters.insert(anywhere(), 1, fresh);
                places += fresh;
            }
            std::swap(letters.front(), letters[anywhere()]);
            followSprite(project, aseprite(letters), m_ids);
            QCOMPARE(tilesOf(project), places);
        }
    }

    void aFrameThatReturnsHasItsTileAgain() {
        Project project = imported(aseprite("abc"));
        followSprite(project, aseprite("ac"), m_ids);
        followSprite(project, aseprite("acb"), m_ids);
        QCOMPARE(tilesOf(project), "abc");
    }

    void tagsTellRedrawnFramesApart() {
        Project project = imported(aseprite("ab", {{"walk", 0, 1}}));
        followSprite(project, aseprite("xyz", {{"walk", 1, 2}}), m_ids);
        QCOMPARE(tilesOf(project), "yzx");
    }

    void aSheetWithNoRecordOfItsFramesIsAWarningOnce() {
        Project project = imported(aseprite("ab"));
        project.sheets.editAt(0).foreign.erase(std::string(note::places));
        Project unchanged = project;
        QVERIFY(followSprite(unchanged, aseprite("ab"), m_ids).empty());
        QCOMPARE(followSprite(project, aseprite("xab"), m_ids).size(), 1U);
        QVERIFY(followSprite(project, aseprite("yxab"), m_ids).empty());
    }

    void tiledShowsTheFirstFrame() {
        aseprite("ab");
        Project project =
            openFile(m_folder.write("map.tmx",
                                    R"(<map width="1" height="1" tilewidth="1" tileheight="1">
                <tileset firstgid="1" name="art" tilewidth="1" tileheight="1">
                <image source="art.ase"/></tileset><imagelayer><image source="art.ase"/></imagelayer>
                </map>)"))
                ->project;
        followSpriteFiles(project);
        QCOMPARE(tilesOf(project), "a");
        QCOMPARE(project.levels[0].layers[0].as<ImageLayer>()->image.size, (Size{1, 1}));
    }
};

TILESTRIDE_TEST(FramePlacesTest)

} // namespace tilestride::test

#include "frame_places_test.moc"
