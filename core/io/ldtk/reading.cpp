#include "core/io/ldtk/reading.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/warn_once.h"

#include <numeric>

namespace tilestride::ldtk {
namespace {

std::uint64_t hashOf(std::string_view text, std::uint64_t seed) {
    return std::accumulate(
        text.begin(), text.end(), seed,
        [](std::uint64_t sum, unsigned char byte) { return mixHash(sum, byte); });
}

} // namespace

Reading::Reading(const std::filesystem::path& projectFile)
    : m_projectFile(projectFile), m_seed(hashOf(toUtf8(projectFile.stem()), 0)), m_ids(m_seed) {
    project().name = toUtf8(projectFile.stem());
}

std::filesystem::path Reading::resolve(std::string_view stored) const {
    return resolvePath(folderOf(m_projectFile), stored);
}

void Reading::warn(const JsonCursor& place, std::string cause) {
    warnOnce(m_opened.warnings,
             {m_levelFile.empty() ? m_projectFile : m_levelFile, place.place(), std::move(cause)});
}

EntityId Reading::entityIdOf(std::string_view iid) const {
    return iid.empty() ? EntityId{} : IdSource(hashOf(iid, ~m_seed)).next<EntityId>();
}

EntityId Reading::claimEntityId(const std::string& iid) {
    return !iid.empty() && m_claimed.insert(iid).second ? entityIdOf(iid) : newId<EntityId>();
}

} // namespace tilestride::ldtk
