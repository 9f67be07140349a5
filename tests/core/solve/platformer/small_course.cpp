#include "tests/core/solve/platformer/small_course.h"

#include "tests/core/play/platformer/course_parts.h"

#include <array>

namespace tilestride::test {
namespace {

void setNumbers(Project& project, std::initializer_list<std::pair<const char*, double>> numbers) {
    for (const auto& [name, number] : numbers) {
        project.settings.set(name, {number});
    }
}

RectF cellBox(Point cell) {
    return {cell.x * 40.0, cell.y * 40.0, 40, 40};
}

void addSpeciality(Project& project, Point cell, int kind) {
    constexpr int halfRound = 50;
    const RectF box = cellBox(cell);
    switch (kind) {
    case 0:
        setNumbers(project, {{"acceleration", 20}, {"deceleration", 40}, {"coyoteTime", 1}});
        break;
    case 1:
        setNumbers(project, {{"jumpBuffer", 1}, {"respawnDelay", 2}});
        placeEntity(project, builtin::oneWay, box);
        break;
    case 2:
        placeEntity(project, builtin::spring, box);
        break;
    case 3:
        placePolygon(project,
                     {{box.x, box.bottom()}, {box.right(), box.y}, {box.right(), box.bottom()}});
        break;
    case 4:
        project.settings.set("fallOut", {std::string("wrap")});
        break;
    case 5:
        placeEntity(project, builtin::checkpoint, box);
        break;
    case 6:
        glide(placeEntity(project, builtin::enemy, box), {60, 0}, halfRound);
        break;
    case 7:
        glide(placeEntity(project, builtin::block, box), {60, 0}, halfRound);
        break;
    default:
        glide(placeEntity(project, builtin::hazard, box), {0, -60}, halfRound);
    }
}

} // namespace

Project smallCourse() {
    Project project = smallProject();
    project.levels.editAt(0).cellSize = {40, 40};
    project.levels.editAt(0).size = {7, 4};
    setNumbers(project,
               {{"walkSpeed", 20}, {"jumpSpeed", 40}, {"gravity", 20}, {"stompBounce", 40}});
    placeEntity(project, builtin::player, cellBox({0, 2}));
    placeEntity(project, builtin::block, cellBox({0, 3}));
    return project;
}

Project randomSmallCourse(Dice& dice, int kind) {
    Project project = smallCourse();
    for (int count = dice.between(1, 3); count > 0; --count) {
        placeEntity(project, dice.oneIn(4) ? builtin::hazard : builtin::block,
                    cellBox(dice.pointIn({1, 1, 6, 3})));
    }
    placeEntity(project, builtin::goal, cellBox(dice.pointIn({5, 0, 2, 3})));
    addSpeciality(project, dice.pointIn({2, 2, 2, 2}), kind);
    return project;
}

Actions inputNumbered(int number) {
    Actions held;
    for (int bit = 0; bit < 4; ++bit) {
        if ((number >> bit & 1) != 0) {
            held.add(static_cast<Action>(bit));
        }
    }
    return held;
}

PlainAnswer searchPlainly(const Stage& stage) {
    // All of a world but what is cleared here, so a new member counts without being listed.
    const auto keyOf = [&stage](World world) {
        world.stateSince =
            world.fate == Fate::Dead ? std::min<std::int64_t>(world.tick - world.stateSince, 9) : 0;
        world.tick = stage.movers.empty() ? 0 : world.tick % 6;
        world.collectedCoins = {};
        world.facingLeft = false;
        world.lastBounce = {};
        return world.hash();
    };
    PlainAnswer answer;
    std::vector open{startWorld(stage)};
    std::set seen{keyOf(open.back())};
    while (!open.empty()) {
        const World from = open.back();
        open.pop_back();
        if (from.fate == Fate::Alive) {
            answer.places.emplace(from.player.position.x, from.player.position.y);
        }
        for (int input = 0; input < 16; ++input) {
            World world = from;
            if (step(stage, world, inputNumbered(input)).won) {
                return {true};
            }
            if (seen.insert(keyOf(world)).second) {
                open.push_back(world);
            }
        }
    }
    return answer;
}

} // namespace tilestride::test
