#include "core/scene/puzzle/built_in_look.h"

namespace tilestride {
namespace {

struct Shades {
    Color edge;
    Color dark;
    Color face;
    Color light;
};

constexpr Shades stone{{38, 45, 66}, {62, 73, 104}, {104, 120, 158}, {146, 162, 197}};
constexpr Shades wood{{104, 60, 26}, {176, 110, 48}, {222, 154, 74}, {244, 194, 120}};
constexpr Shades greenWood{{24, 84, 56}, {48, 140, 90}, {84, 186, 120}, {150, 224, 168}};
constexpr Shades coat{{20, 56, 120}, {40, 108, 204}, {66, 146, 244}, {150, 200, 255}};
constexpr Color sand{234, 222, 196};
constexpr Color shadedSand{226, 212, 183};
constexpr Color goalRed{222, 84, 76};
constexpr Color castShadow{50, 36, 40, 52};

/// Draws in a cell that is taken to be 32 units square.
class CellPen {
public:
    static constexpr double side = 32;

    CellPen(DrawList& list, const RectF& cell) : m_list(list), m_cell(cell) {}

    void fill(const RectF& units, Color color, double radius = 0) const {
        const Vec2 unit = m_cell.size() / side;
        const RectF box = RectF::at(m_cell.origin() + units.origin() * unit, units.size() * unit);
        m_list.items.push_back({.content = FillItem{box, color, radius * unit.x}});
    }
    void disc(Vec2 center, double radius, Color color) const {
        fill(RectF::at(center, {}).grown(radius), color, radius);
    }

private:
    DrawList& m_list;
    RectF m_cell;
};

void drawStoneWall(const CellPen& pen, const PartSetting& setting) {
    constexpr double side = CellPen::side;
    constexpr double front = 24;
    const bool above = setting.isWall({0, -1});
    const bool below = setting.isWall({0, 1});
    const double left = setting.isWall({-1, 0}) ? 0 : 1;
    const double width = side - left - (setting.isWall({1, 0}) ? 0 : 1);
    const double top = above ? 0 : 1;

    pen.fill({0, 0, side, side}, stone.edge);
    pen.fill({left, top, width, (below ? side : front) - top}, stone.face);
    constexpr Color mortar{90, 105, 142};
    pen.fill({left, 12, width, 1}, mortar);
    pen.fill({21, top, 1, 12 - top}, mortar);
    pen.fill({9, 13, 1, front - 13}, mortar);
    if (below) {
        pen.fill({left, front, width, 1}, mortar);
        pen.fill({21, front, 1, side - front}, mortar);
    } else {
        pen.fill({left, front, width, 7}, stone.dark);
        pen.fill({15, front, 1, 7}, stone.edge);
    }
    if (!above) {
        pen.fill({left, top, width, 2}, stone.light);
    }
    // In an inner corner, the outline of the wall below goes up beside its neighbour's front.
    for (const int across : {-1, 1}) {
        if (below && setting.isWall({across, 0}) && !setting.isWall({across, 1})) {
            pen.fill({across < 0 ? 0 : side - 1, front, 1, side - front}, stone.edge);
        }
    }
}

void drawSandFloor(const CellPen& pen, const PartSetting& setting) {
    constexpr double side = CellPen::side;
    constexpr double reach = 4;
    pen.fill({0, 0, side, side}, setting.shaded ? shadedSand : sand);
    const double top = setting.isWall({0, -1}) ? reach : 0;
    if (top > 0) {
        pen.fill({0, 0, side, top}, castShadow);
    }
    if (setting.isWall({-1, 0})) {
        pen.fill({0, top, reach, side - top}, castShadow);
    } else if (top == 0 && setting.isWall({-1, -1})) {
        pen.fill({0, 0, reach, reach}, castShadow);
    }
}

void drawGoalMark(const CellPen& pen) {
    pen.disc({16, 16}, 8.5, goalRed);
    pen.disc({16, 16}, 6.5, {250, 236, 220});
    pen.disc({16, 16}, 3.5, goalRed);
}

void drawCrate(const CellPen& pen, const Shades& shades) {
    pen.fill({4, 5, 27, 27}, castShadow, 4);
    pen.fill({2, 2, 28, 28}, shades.edge, 3.5);
    pen.fill({3, 3, 26, 26}, shades.dark, 2.5);
    pen.fill({3, 3, 26, 20}, shades.light, 2.5);
    pen.fill({3, 4.5, 26, 21.5}, shades.face, 2.5);
    pen.fill({7, 7.5, 18, 15}, shades.edge, 1);
    for (const double x : {7.75, 13.5, 19.25}) {
        pen.fill({x, 9, 5, 12.75}, shades.dark, 0.5);
    }
    for (const Vec2 nail : {Vec2{5, 6.25}, Vec2{27, 6.25}, Vec2{5, 24}, Vec2{27, 24}}) {
        pen.disc(nail, 0.8, shades.edge);
    }
}

void drawPusher(const CellPen& pen, Point facing) {
    pen.fill({6, 24, 22, 7}, castShadow, 3.5);
    pen.fill({8, 24, 7, 6}, coat.edge, 2.5);
    pen.fill({17, 24, 7, 6}, coat.edge, 2.5);
    pen.fill({4, 3, 24, 24}, coat.edge, 11);
    pen.fill({5, 4, 22, 22}, coat.dark, 10);
    pen.fill({5, 4, 22, 19.5}, coat.face, 9.5);
    pen.fill({10, 5.5, 7, 2}, coat.light, 1);

    const Vec2 way = toVec2(facing);
    const Vec2 face = Vec2{16, 13} + way * Vec2{2.5, 1.2};
    for (const double across : {-4.2, 4.2}) {
        const Vec2 eye = face + Vec2{across, 0};
        pen.disc(eye, 3.4, Color::white());
        pen.disc(eye + way * 1.2, 1.7, stone.edge);
    }
    pen.fill({face.x - 2.5, face.y + 5, 5, 2.4}, coat.edge, 1.2);
}

} // namespace

void drawBuiltInPart(DrawList& list, BoardPart part, const RectF& cell,
                     const PartSetting& setting) {
    const CellPen pen(list, cell);
    switch (part) {
    case BoardPart::Exterior:
        break;
    case BoardPart::Wall:
        drawStoneWall(pen, setting);
        break;
    case BoardPart::Floor:
        drawSandFloor(pen, setting);
        break;
    case BoardPart::Goal:
        drawGoalMark(pen);
        break;
    case BoardPart::Box:
        drawCrate(pen, wood);
        break;
    case BoardPart::BoxOnGoal:
        drawCrate(pen, greenWood);
        break;
    case BoardPart::Player:
        drawPusher(pen, setting.facing);
        break;
    }
}

Color plainColorOf(BoardPart part) {
    constexpr std::array colors{Color::transparent(), stone.face, sand, goalRed, wood.face,
                                greenWood.face,       coat.face};
    return colors.at(static_cast<std::size_t>(part));
}

} // namespace tilestride
