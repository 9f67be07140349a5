#pragma once

#include "core/model/foreign.h"

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <vector>

/// The numbers that Tiled gives to layers and objects. Games refer to them, so they are kept.
namespace tilestride::tiled {

/// Leaves Tiled room for fresh numbers above it.
inline constexpr int highestKeptId = 2'000'000'000;

/// The note names its `owner`, so that a copy of a layer or entity does not take the number along.
void keepId(Foreign& foreign, std::uint64_t owner, int id);
/// 0 if it has none.
int keptId(const Foreign& foreign, std::uint64_t owner);
/// That of what it is a copy of, or its own. 0 if it has none.
int copiedId(const Foreign& foreign);
/// Whether it, or what it is a copy of, came from a map.
bool cameFromTiled(const Foreign& foreign);

void keepNextIds(Foreign& level, int nextLayerId, int nextObjectId);
enum class Numbered { Layers, Objects };
int keptNextId(const Foreign& level, Numbered what);

/// Gives each layer, or each entity, the number it came with, or one that the map never issued.
/// A new number follows from the owner's own random id, and not from what else is in the level, so
/// it is the same in every export and on every branch of the project.
class Numbering {
public:
    static Numbering ofLayers(const Foreign& level) { return {level, Numbered::Layers, 100'000}; }
    static Numbering ofObjects(const Foreign& level) {
        return {level, Numbered::Objects, 10'000'000};
    }

    void add(const Foreign& foreign, std::uint64_t owner);
    /// Numbers those that are new. Returns the next free number.
    int finish();
    int of(std::uint64_t owner) const { return m_numbers.at(owner); }

private:
    /// New numbers are spread over a `span` so wide that two rarely want the same.
    Numbering(const Foreign& level, Numbered what, int span);

    int m_firstNew = 1;
    int m_span;
    int m_next = 1;
    std::unordered_map<std::uint64_t, int> m_numbers;
    std::unordered_set<int> m_taken;
    std::vector<std::uint64_t> m_new;
};

} // namespace tilestride::tiled
