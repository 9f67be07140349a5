#include "core/io/formats/formats.h"
#include "core/io/sprite/sprite_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class SheetReaderTest : public QObject {
    Q_OBJECT

    static constexpr Color red{255, 0, 0};

    /// Quotes are single.
    std::filesystem::path sheet(const QString& frames, const QString& meta = {}) const {
        QString text = "{'frames':[" + frames + "],'meta':{" + meta + "}}";
        return m_folder.write("hero.json", text.replace('\'', '"').toStdString());
    }
    /// Each lasts a millisecond longer than the one before, from 1.
    static QString framesNamed(const QString& names) {
        QStringList frames;
        for (const QString& name : names.split(',')) {
            frames << QString("{'filename':'%1','frame':{'x':0,'y':0,'w':1,'h':1},'duration':%2}")
                          .arg(name, QString::number(frames.size() + 1));
        }
        return frames.join(',');
    }

    ScratchFolder m_folder;

private slots:
    void init() {
        Bitmap picture = Bitmap::blank({5, 5});
        picture.at({2, 2}) = red;
        m_folder.write("hero.png", encodePng(picture));
    }

    void innerPaddingIsNoPartOfAFrame() {
        const auto file = sheet("{'frame':{'x':0,'y':0,'w':5,'h':5},'sourceSize':{'w':2,'h':1},"
                                "'spriteSourceSize':{'x':1,'y':0,'w':1,'h':1}}");
        QCOMPARE(readBitmap(file)->pixels, (std::vector{Color::transparent(), red}));
    }

    void aRenamedSheetFindsItsPictureIfTheSizeAgrees() {
        const auto pictureFor = [this](const QString& size) {
            return readSprite(sheet(framesNamed("a"), "'image':'old.png'" + size))->packedImage;
        };
        QCOMPARE(pictureFor(""), m_folder.path("hero.png"));
        QCOMPARE(pictureFor(",'size':{'w':5,'h':5}"), m_folder.path("hero.png"));
        QCOMPARE(pictureFor(",'size':{'w':9,'h':5}"), m_folder.path("old.png"));
    }

    void namesSayWhichFramesATagHas_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("clips");
        QTest::newRow("all") << "h 0.ase,h 1.ase,h 2.ase,h 3.ase,h 4.ase" << "a123 b45 end5 ";
        QTest::newRow("all, from 1")
            << "h 1.ase,h 2.ase,h 3.ase,h 4.ase,h 5.ase" << "a123 b45 end5 ";
        QTest::newRow("other numbers") << "f10,f20,f30,f40,f50" << "a123 b45 end5 ";
        QTest::newRow("a gap") << "h 0.ase,h 2.ase,h 3.ase,h 4.ase" << "a12 b34 end4 ";
        QTest::newRow("a gap, and more")
            << "h 0.ase,h 2.ase,h 3.ase,h 4.ase,h 5.ase" << "a12 b34 end4 ";
        QTest::newRow("no first") << "h 1.ase,h 2.ase,h 3.ase,h 4.ase" << "a12 b34 end4 ";
        QTest::newRow("bare numbers") << "0,1,4" << "a12 b3 end3 ";
        QTest::newRow("bare, from 1") << "1,2,5" << "a12 b3 end3 ";
        QTest::newRow("one tag") << "h #b 0.ase,h #b 1.ase" << "b12 end2 ";
        QTest::newRow("split tags") << "h #a 0.ase,h #a 2.ase,h #end.ase" << "a12 b3 end3 ";
    }
    void namesSayWhichFramesATagHas() {
        QFETCH(const QString, names);
        QFETCH(const QString, clips);
        const auto opened = openFile(sheet(
            framesNamed(names), "'frameTags':[{'name':'a','from':0,'to':2},"
                                "{'name':'b','from':3,'to':4},{'name':'end','from':4,'to':4}]"));
        std::string text;
        for (const Clip& clip : opened.value().project.clips) {
            text += clip.name;
            for (const Frame& frame : clip.frames) {
                text += std::to_string(frame.milliseconds);
            }
            text += ' ';
        }
        QCOMPARE(text, clips.toStdString());
        QVERIFY(opened->warnings.empty());
    }

    void slicesGoByTheSameNumbers() {
        const auto file = sheet(
            framesNamed("h 0.ase,h 3.ase"),
            "'slices':[{'name':'hit','keys':[{'frame':3,'bounds':{'x':0,'y':0,'w':1,'h':1}}]}]");
        const Clip clip = openFile(file)->project.clips[0];
        QCOMPARE(clip.frames[0].boxes.size(), 0U);
        QCOMPARE(clip.frames[1].boxes.size(), 1U);
    }

    void onlyOurOwnCelDataMustBeMarks() {
        const QString layers = "'layers':[{'cels':[{'frame':0,'data':'a remark'}]}]";
        QVERIFY(readSprite(sheet(framesNamed("a"), layers)));
        QCOMPARE(readSprite(sheet(framesNamed("a"), "'app':'Tilestride'," + layers)).error().place,
                 "meta.layers[0].cels[0]");
    }
};

TILESTRIDE_TEST(SheetReaderTest)

} // namespace tilestride::test

#include "sheet_reader_test.moc"
