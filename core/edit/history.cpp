#include "core/edit/history.h"

#include "core/edit/change_set.h"

namespace tilestride {

History::History(Project first, std::size_t byteCap) : m_byteCap(byteCap) {
    m_versions.push_back({std::move(first)});
}

void History::push(std::string label, Project project) {
    dropUndone();
    const std::size_t bytes = compare(current(), project).bytes;
    m_versions.push_back({std::move(project), std::move(label), bytes, ++m_lastRevision});
    m_bytes += bytes;
    // The latest step stays whatever it costs.
    while (m_bytes > m_byteCap && stepCount() > 1) {
        m_versions.pop_front();
        m_bytes -= std::exchange(m_versions.front().bytes, 0);
    }
    m_position = stepCount();
}

void History::dropLatest() {
    if (m_position > 0) {
        --m_position;
        dropUndone();
    }
}

void History::moveTo(std::size_t position) {
    m_position = std::min(position, stepCount());
}

void History::editEveryVersion(const std::function<void(Project&)>& change) {
    for (Version& version : m_versions) {
        change(version.project);
    }
}

void History::dropUndone() {
    while (stepCount() > m_position) {
        m_bytes -= m_versions.back().bytes;
        m_versions.pop_back();
    }
}

} // namespace tilestride
