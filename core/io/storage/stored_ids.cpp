#include "core/io/storage/stored_ids.h"

#include "core/base/hash.h"

#include <numeric>

namespace tilestride {
namespace {

std::string ownerSuffix(std::uint64_t owner) {
    return " of " + Id<void>{owner}.toString();
}

} // namespace

void StoredIds::list(const std::string& key, std::uint64_t id) {
    if (!m_listed.contains(id)) {
        listShared(key, id);
    }
}

void StoredIds::listShared(const std::string& key, std::uint64_t id) {
    if (m_table.emplace(key, id).second) {
        m_listed.insert(id);
    }
}

std::uint64_t StoredIds::valueOf(std::string_view key) const {
    if (const auto listed = m_table.find(key); listed != m_table.end()) {
        return listed->second;
    }
    // A part that was renamed has taken the id of its old key along.
    for (IdSource ids(hashOfText(key, m_seed));;) {
        if (const std::uint64_t id = ids.next<Id<void>>().value; !m_listed.contains(id)) {
            return id;
        }
    }
}

std::uint64_t hashOfText(std::string_view text, std::uint64_t seed) {
    return std::accumulate(
        text.begin(), text.end(), seed,
        [](std::uint64_t sum, unsigned char byte) { return mixHash(sum, byte); });
}

std::string_view noted(const Foreign& foreign, std::string_view key) {
    const auto found = foreign.find(key);
    return found != foreign.end() ? std::string_view(found->second) : std::string_view();
}

void noteOwned(Foreign& foreign, std::string_view key, std::uint64_t owner, std::string_view text) {
    foreign[std::string(key)] = std::string(text) + ownerSuffix(owner);
}

std::string_view notedOwned(const Foreign& foreign, std::string_view key, std::uint64_t owner) {
    const std::string_view text = noted(foreign, key);
    const std::string suffix = ownerSuffix(owner);
    return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size())
                                  : std::string_view();
}

} // namespace tilestride
