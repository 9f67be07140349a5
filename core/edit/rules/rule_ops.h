#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A group of a rule layer, or one of its rules. Like an id, it may dangle.
struct RuleRef {
    LayerId definition;
    int group = 0;
    std::optional<int> rule;

    friend bool operator==(const RuleRef&, const RuleRef&) = default;
};

/// The layer itself if it is a rule layer, or else the topmost one that reads it. It may be null.
const Layer* ruleLayerFor(const Project& project, const Level& level, LayerId layer);
/// What painting on a layer changes: for a rule layer its values, and else the layer itself.
LayerId paintedLayerOf(const Project& project, const Level& level, LayerId layer);

/// Each is null if it is gone.
const RuleGroup* findGroup(const Project& project, const RuleRef& ref);
const TileRule* findRule(const Project& project, const RuleRef& ref);
RuleGroup* editGroup(Project& project, const RuleRef& ref);
TileRule* editRule(Project& project, const RuleRef& ref);
/// Of the tile that lies on top at a point of the level, among the rule layers that are shown.
/// The layer of the definition `first` is asked first.
std::optional<RuleRef> ruleAt(const Project& project, const Level& level, Vec2 point,
                              LayerId first);

/// These two give what they add new ids. A group goes above the one of `place`, or on top. A rule
/// goes above that of `place`, or on top in its group, which is made if there is none.
RuleRef insertGroup(Project& project, const RuleRef& place, RuleGroup group, IdSource& ids);
RuleRef insertRule(Project& project, const RuleRef& place, TileRule rule, IdSource& ids);
void removeRuleOrGroup(Project& project, const RuleRef& ref);
/// `index` counts the one that moves where it is now. `group` is ignored for a group.
RuleRef moveRuleOrGroup(Project& project, const RuleRef& ref, int group, std::size_t index);
/// One place up (-1) or down (1); from the end of a group, into the next.
RuleRef stepRuleOrGroup(Project& project, const RuleRef& ref, int step);

/// It matches the cells of that value, and places nothing yet.
TileRule ruleForValue(std::uint32_t value);
/// Keeps the tests that fit.
RulePattern resizedPattern(const RulePattern& pattern, int radius);
/// One for each of the stamp's tiles, or one of them all.
std::vector<RuleVariant> variantsOfTiles(const Stamp& stamp);
RuleVariant variantOfStamp(const Stamp& stamp);

/// Puts `groups` on top of the rules for a value layer. If it has no rule layer it gets one, and is
/// hidden in every level. Returns the first group.
RuleRef addGroupsFor(Project& project, LevelId level, LayerId layer, std::vector<RuleGroup> groups,
                     IdSource& ids);

} // namespace tilestride
