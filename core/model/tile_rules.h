#pragma once

#include "core/model/cell.h"

#include <optional>
#include <string>
#include <vector>

namespace tilestride {

/// What a rule asks of one cell's value.
struct CellTest {
    enum class Kind { Ignore, Value, Group, AnyValue };

    Kind kind = Kind::Ignore;
    std::uint32_t value = 0;
    /// A `ValueMeaning::group`. Empty stands for the values that have none.
    std::string group;
    bool negated = false;

    CellTest operator!() const { return {kind, value, group, !negated}; }
    friend auto operator<=>(const CellTest&, const CellTest&) = default;
};

/// A square of tests, centred on the cell that a rule is tried at.
struct RulePattern {
    static constexpr int mostRadius = 4;

    int radius = 1;
    /// Row by row.
    std::vector<CellTest> tests = std::vector<CellTest>(9);

    int side() const { return 2 * radius + 1; }
    /// `step` leads from the centre, and stays within the square.
    const CellTest& at(Point step) const { return tests[indexOf(step)]; }
    CellTest& at(Point step) { return tests[indexOf(step)]; }
    std::size_t indexOf(Point step) const {
        const int index = (step.y + radius) * side() + step.x + radius;
        return static_cast<std::size_t>(index);
    }
    Point stepOf(std::size_t index) const {
        return {static_cast<int>(index) % side() - radius,
                static_cast<int>(index) / side() - radius};
    }

    friend auto operator<=>(const RulePattern&, const RulePattern&) = default;
};

struct RuleTile {
    Cell cell;
    /// In cells, from the top-left tile of its stamp.
    Point step;

    friend auto operator<=>(const RuleTile&, const RuleTile&) = default;
};

/// One thing that a rule may place: a tile, a stamp of several, or a prefab.
struct RuleVariant {
    std::vector<RuleTile> tiles;
    PrefabId prefab;
    int weight = 1;
    /// One of its tiles has no translucent pixel, so later rules are not tried under it.
    bool opaque = false;

    friend auto operator<=>(const RuleVariant&, const RuleVariant&) = default;
};

/// Shifts every other row or column of a rule's `modulo`.
enum class Checker { None, Horizontal, Vertical };

struct TileRule {
    /// Unique in its layer. It also seeds the rule's chances.
    int id = 0;
    bool active = true;
    RulePattern pattern;
    std::vector<RuleVariant> variants;
    /// Later rules are not tried where this one has matched.
    bool stops = true;
    /// The pattern is also tried mirrored, and then places mirrored tiles.
    bool flipX = false;
    bool flipY = false;
    /// The value beyond the level. With none, a pattern that reaches there fails.
    std::optional<std::uint32_t> outside;
    /// Beyond the level it reads the levels that lie there, before `outside`.
    bool readsNeighbours = false;

    double chance = 1;
    /// It is tried in every so many columns and rows, from `phase`.
    Point modulo{1, 1};
    Point phase;
    Checker checker = Checker::None;
    /// It is tried only in patches, of a size that falls as `noiseScale` grows.
    bool noise = false;
    int noiseSeed = 0;
    double noiseScale = 0.2;
    int noiseOctaves = 2;

    double opacity = 1;
    /// These three are in pixels. The last two bound a random offset.
    Point offset;
    Point jitterLeast;
    Point jitterMost;
    /// The tile of a stamp that lies on the cell, from (0, 0) to (1, 1); and cells to move it by.
    Vec2 pivot;
    Vec2 shift;

    friend bool operator==(const TileRule&, const TileRule&) = default;
};

struct RuleGroup {
    int id = 0;
    std::string name;
    bool active = true;
    /// It runs only in the levels that switch it on.
    bool optional = false;
    /// It runs only in levels whose biome field holds one of these, or all of them.
    std::vector<std::string> biomes;
    bool needsAllBiomes = false;
    /// The first is tried first, and drawn on top.
    std::vector<TileRule> rules;

    friend bool operator==(const RuleGroup&, const RuleGroup&) = default;
};

/// The rules of one rule layer. Layers are named by their definitions.
struct TileRules {
    /// The value layer that patterns read.
    LayerId source;
    /// A tile layer under whose tiles nothing is placed.
    LayerId hiddenBy;
    /// The name of a level's property.
    std::string biomeField;
    /// The point of a tile that lies on the same point of its cell.
    Vec2 tilePivot{0, 1};
    std::vector<RuleGroup> groups;
    /// As in LDtk before 1.3.4, a mirrored match draws the same chances as a plain one.
    bool seedIgnoresFlips = false;
    /// As in LDtk, `outside` supplies a value only if the level has it nearby.
    bool needsValuesNearby = false;

    friend bool operator==(const TileRules&, const TileRules&) = default;
};

} // namespace tilestride
