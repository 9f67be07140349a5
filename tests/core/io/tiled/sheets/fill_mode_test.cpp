#include "core/io/formats/formats.h"
#include "core/io/image/bitmap.h"
#include "core/scene/item_bounds.h"
#include "core/scene/level_scene.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class FillModeTest : public QObject {
    Q_OBJECT

private slots:
    void aTileObjectKeepsItsProportionsThereAndBack() {
        for (const std::string size : {"tile", "grid"}) {
            const ScratchFolder folder;
            folder.write("art.png", encodePng(Bitmap::blank({16, 16})));
            auto file =
                folder.write("map.tmx", R"(<map width="4" height="2" tilewidth="16" tileheight="16">
                <tileset firstgid="1" name="art" tilewidth="16" tileheight="16"
                fillmode="preserve-aspect-fit" tilerendersize=")" +
                                            size + R"(">
                <image source="art.png"/></tileset><objectgroup>
                <object id="1" gid="1" x="0" y="32" width="64" height="32"/></objectgroup></map>)");
            for (const char* next : {"back.tmj", "back.tmx", "last.tmx"}) {
                const Project project = openFile(file).value().project;
                QCOMPARE(boundsOfItem(drawLevel(project, project.levels[0]).items.at(0)),
                         std::optional(RectF{16, 0, 32, 32}));
                file = folder.path(next);
                QVERIFY(exportFile(project, file).value().empty());
                QCOMPARE(folder.read(next).find("tilestride."), std::string::npos);
            }
        }
    }
};

TILESTRIDE_TEST(FillModeTest)

} // namespace tilestride::test

#include "fill_mode_test.moc"
