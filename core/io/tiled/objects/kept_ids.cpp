#include "core/io/tiled/objects/kept_ids.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/io/storage/stored_ids.h"
#include "core/io/tiled/sheets/notes.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tilestride::tiled {
namespace {

constexpr std::string_view idNote = "tiled.note.id";
constexpr std::string_view nextIdsNote = "tiled.note.nextIds";

} // namespace

void keepId(Foreign& foreign, std::uint64_t owner, int id) {
    noteOwned(foreign, idNote, owner, std::to_string(id));
}

int keptId(const Foreign& foreign, std::uint64_t owner) {
    const int id = parseInteger<int>(notedOwned(foreign, idNote, owner)).value_or(0);
    return id > 0 && id <= highestKeptId ? id : 0;
}

int copiedId(const Foreign& foreign) {
    const std::string_view text = noted(foreign, idNote);
    return std::clamp(parseInteger<int>(text.substr(0, text.find(' '))).value_or(0), 0,
                      highestKeptId);
}

bool cameFromTiled(const Foreign& foreign) {
    return foreign.contains(idNote);
}

void keepNextIds(Foreign& level, int nextLayerId, int nextObjectId) {
    note(level, nextIdsNote, fmt::format("{} {}", nextLayerId, nextObjectId));
}

int keptNextId(const Foreign& level, Numbered what) {
    const auto next = split(noted(level, nextIdsNote), ' ');
    const auto index = static_cast<std::size_t>(what);
    return index < next.size() ? std::max(1, parseInteger<int>(next[index]).value_or(1)) : 1;
}

Numbering::Numbering(const Foreign& level, Numbered what, int span)
    : m_span(span), m_next(keptNextId(level, what)) {
    m_firstNew = m_next <= highestKeptId - span ? m_next : 1;
}

void Numbering::add(const Foreign& foreign, std::uint64_t owner) {
    const int id = keptId(foreign, owner);
    // Two may have the same: in a map that was merged by hand, or after a move between levels.
    if (id != 0 && m_taken.insert(id).second) {
        m_numbers[owner] = id;
        m_next = std::max(m_next, id + 1);
    } else {
        m_new.push_back(owner);
    }
}

int Numbering::finish() {
    std::ranges::sort(m_new);
    for (const std::uint64_t owner : std::exchange(m_new, {})) {
        int id = m_firstNew + static_cast<int>(mixHash(owner, 0) % static_cast<unsigned>(m_span));
        while (!m_taken.insert(id).second) {
            ++id;
        }
        m_numbers[owner] = id;
        m_next = std::max(m_next, id + 1);
    }
    return m_next;
}

} // namespace tilestride::tiled
