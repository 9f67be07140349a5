#pragma once

#include "core/base/result.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

#include <unordered_set>

namespace tilestride::tiled {

/// The project that a map is becoming, and what Tiled's numbers mean in it.
class ImportContext {
public:
    /// The same seed gives the same ids.
    ImportContext(std::uint64_t seed, Warnings& warnings)
        : m_seed(seed), m_ids(seed), m_warnings(&warnings) {}

    Project& project() { return m_project; }
    IdSource& ids() { return m_ids; }
    void warn(const Part& part, std::string cause);

    void addSheet(Tilesheet sheet, const Tileset& tileset);
    /// Throws `ReadError`, at `user`, for a gid that no tileset owns.
    Cell cellOf(std::uint32_t gid, const Part& user) const;
    /// The pivot of objects that show this gid, which `cellOf` has accepted.
    Vec2 alignmentOf(std::uint32_t gid) const;

    /// The id that references to this object have, unless another object has taken it.
    EntityId claimEntityId(const Object& object);
    /// With references to Tiled's objects turned into references to entities.
    Properties importProperties(const Properties& properties) const;

private:
    struct Owner {
        std::size_t sheetIndex = 0;
        Vec2 alignment;
    };

    EntityId entityIdOf(std::uint64_t objectId) const;
    Value importValue(Value value) const;

    std::uint64_t m_seed;
    IdSource m_ids;
    Warnings* m_warnings;
    Project m_project;
    /// By first gid, from the greatest down.
    std::map<std::uint32_t, Owner, std::greater<>> m_owners;
    std::unordered_set<int> m_claimedObjects;
};

} // namespace tilestride::tiled
