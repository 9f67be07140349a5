#include "tests/core/io/tiled/tmx/tmx_fixture.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TmxMessagesTest : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
    }
    /// The row's name is what the message must say.
    static void addRow(const char* words, const std::string& text, int line) {
        QTest::newRow(words) << QByteArray::fromStdString(text) << line;
    }
    static void checkMessage(const Error& error) {
        QFETCH(int, line);
        QCOMPARE(error.file.filename(), "map.tmx");
        QCOMPARE(error.place, "line " + std::to_string(line));
        QVERIFY2(error.cause.find(QTest::currentDataTag()) != std::string::npos,
                 error.cause.c_str());
    }

private slots:
    void refusals_data() {
        addColumns();
        addRow("ends in the middle", "<map>\n<layer>", 2);
        addRow("not valid XML", tmxMap("<group></layer>"), 2);
        addRow("not valid UTF-8", tmxMap("<group name='\xe9'/>"), 2);
        addRow("found <svg>", "<svg/>", 1);
        addRow("has no width", "<map/>", 1);
        addRow("from 1 to 32768", "<map width='2000000000'/>", 1);
        addRow("oblique", tmxMap("", "orientation='oblique'"), 1);
        addRow("base64", tmxMap("<layer>\n<data encoding='base64'>A!AA</data></layer>"), 3);
        addRow("has 5 cells", tmxMap(tmxLayer("0,0,0,0,0")), 2);
        addRow("has 7 cells", tmxMap(tmxLayer("0,0,0,0,0,0,0")), 2);
        addRow("\"zero\"", tmxMap(tmxLayer("\r\n0,0,0,\r\n0,zero,0")), 4);
        addRow("tile 9 is in no tileset", tmxMap(tmxLayer("0,9,0,0,0,0")), 2);
        addRow("\"1,5\"", tmxMap("<objectgroup><object x='1,5'/></objectgroup>"), 2);
        addRow("nested",
               tmxMap((QByteArray("<group>").repeated(200) + QByteArray("</group>").repeated(200))
                          .toStdString()),
               2);
    }
    void refusals() {
        QFETCH(QByteArray, text);
        const auto opened = readTiledMapText(text.toStdString());
        QVERIFY(!opened);
        checkMessage(opened.error());
    }

    void warnings_data() {
        addColumns();
        addRow("a.tx", tmxMap(R"(<objectgroup><object template='a.tx'/>
            <object template='a.tx'/></objectgroup>)"),
               2);
        addRow("gravity", tmxMap("<properties><property name='gravity' value='-1'/></properties>"),
               1);
    }
    void warnings() {
        QFETCH(QByteArray, text);
        const Warnings found = readTiledMapText(text.toStdString()).value().warnings;
        QCOMPARE(found.size(), 1U);
        checkMessage(found[0]);
    }

    void aBrokenTilesetIsNamedItself() {
        const ScratchFolder folder;
        const auto tileset = folder.write("t.tsx", "\n<tileset tilewidth='wide'/>");
        const auto opened =
            readTiledMap(folder.write("map.tmx", tmxMap("<tileset firstgid='1' source='t.tsx'/>")));
        QVERIFY(!opened);
        QCOMPARE(opened.error().file, tileset);
        QCOMPARE(opened.error().place, "line 2");
    }
};

TILESTRIDE_TEST(TmxMessagesTest)

} // namespace tilestride::test

#include "tmx_messages_test.moc"
