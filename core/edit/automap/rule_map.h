#pragma once

#include "core/model/project.h"

namespace tilestride {

/// What a rule asks of one cell of one layer. Its tiles are those of the rule map.
struct CellCondition {
    struct Wanted {
        Cell cell;
        /// The bits of `Flips` that count.
        std::uint32_t flips = Flips::mask;
    };

    std::string layer;
    Point cell;
    /// Empty allows anything.
    std::vector<Wanted> anyOf;
    std::vector<Wanted> noneOf;
};

/// What a rule writes on one layer.
struct RuleOutput {
    /// Of the rule map.
    const Layer* source = nullptr;
    std::string layer;
    /// An empty one erases.
    std::vector<std::pair<Point, Cell>> cells;
    std::vector<const Entity*> entities;
};

struct AutomapOptions {
    Point modulo{1, 1};
    Point offset;
    double probability = 1;
    bool disabled = false;
    bool noOverlappingOutput = false;
    bool ignoreLock = false;
};

/// Its cells are those of the rule map.
struct AutomapRule {
    struct Alternative {
        double probability = 1;
        std::vector<RuleOutput> outputs;
    };

    Rect inputBounds;
    /// It matches if all the conditions of one of these hold.
    std::vector<std::vector<CellCondition>> inputs;
    std::vector<RuleOutput> always;
    std::vector<Alternative> alternatives;
    AutomapOptions options;
};

/// One of Tiled's rule maps.
struct RuleMap {
    /// What was read. The rules point into it.
    std::shared_ptr<const Project> project;
    std::vector<AutomapRule> rules;
    std::set<std::string> inputLayers;
    std::set<std::string> outputLayers;
    /// It is for the levels whose names fit this, with `*` and `?`.
    std::string filter = "*";
    bool deleteTiles = false;
    bool matchOutside = false;
    bool overflowBorder = false;
    bool wrapBorder = false;
    bool matchInOrder = false;
    int radius = 0;
};

/// Of the project's first level. The caller fills in the file.
Result<RuleMap> ruleMapOf(Project project);

} // namespace tilestride
