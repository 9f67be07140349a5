#pragma once

#include "core/edit/rules/rule_ops.h"
#include "core/edit/workspace.h"
#include "tests/support/dice.h"
#include "tests/support/small_project.h"

namespace tilestride::test {

/// `smallProject` with levels side by side. Each has the shared layers Ground, with the values 1, 2
/// and 3, of which the last two are in the group Soft; Ground tiles, with no rules yet; and Paint.
struct RuledProject {
    explicit RuledProject(int levels = 1, Size size = {40, 20});

    RuleRef add(TileRule rule);
    ValueLayer& values(std::size_t level = 0);

    IdSource ids{7};
    Project project;
    LayerId ground;
    LayerId rules;
    LayerId paint;
};

/// Places `smallTile(column)` on the cells of a value.
TileRule tileRule(std::uint32_t value, int column);
/// With every feature in turn.
TileRule randomRule(Dice& dice);

const RuleLayer& ruleLayerOf(const Level& level);
/// The tile of its planes that lies on top in a cell.
Cell topTileAt(const Level& level, Point cell);

} // namespace tilestride::test
