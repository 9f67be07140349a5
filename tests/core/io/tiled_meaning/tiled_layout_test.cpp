#include "core/scene/draw_list.h"
#include "tests/core/io/tiled_meaning/map_trip.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TiledLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void hexRowsAreATipAndASideApart() {
        // The height, the side, and from one row to the next.
        for (const auto& [height, side, pitch] :
             {std::array{33, 17, 25}, {32, 15, 23}, {33, 16, 24}, {32, 16, 24}}) {
            const Grid rows{
                {32, height}, {}, {Orientation::Hexagonal, StaggerAxis::Y, false, side}};
            const Grid columns{
                {height, 32}, {}, {Orientation::Hexagonal, StaggerAxis::X, false, side}};
            const double length = 2 * pitch - side;
            QCOMPARE(rows.boundsOf(Point{0, 20}), (RectF{0, 20.0 * pitch, 32, length}));
            QCOMPARE(columns.boundsOf(Point{20, 0}), (RectF{20.0 * pitch, 0, length, 32}));
            QCOMPARE(rows.cellAt(rows.boundsOf(Point{3, 21}).center()), (Point{3, 21}));
        }
    }

    void aFrameOfAnotherSizeFillsItsTile() {
        MapTrip trip;
        trip.open(tmxMap("<tileset firstgid='1' tilewidth='32' tileheight='32'><tile id='0'>"
                         "<image source='a.png' width='16' height='24'/><animation>"
                         "<frame tileid='1' duration='10'/><frame tileid='2' duration='10'/>"
                         "</animation></tile>"
                         "<tile id='1'><image source='b.png' width='4' height='4'/></tile>"
                         "<tile id='2'><image source='c.png' width='32' height='32'/></tile>"
                         "</tileset>"));
        for (const int time : {0, 15}) {
            const TileLook look =
                tileLook(trip.project, {trip.sheet().id, {}}, std::chrono::milliseconds(time));
            QCOMPARE(look.picture.source.width, time == 0 ? 4 : 32);
            QCOMPARE(look.placement({0, 0, 8, 8}).mapBounds(toRectF(look.picture.source)),
                     (RectF{0, -16, 16, 24}));
        }
    }
};

TILESTRIDE_TEST(TiledLayoutTest)

} // namespace tilestride::test

#include "tiled_layout_test.moc"
