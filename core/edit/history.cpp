#include "core/edit/history.h"

#include "core/edit/change_set.h"
#include "core/edit/merge/replay_step.h"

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

void History::rebase(Project project) {
    std::deque<Version> versions;
    versions.push_back({.project = std::move(project), .revision = ++m_lastRevision});
    for (std::size_t index = m_position; index > 0; --index) {
        const Version& step = m_versions[index];
        Version& later = versions.front();
        Project earlier = replayStep(step.project, m_versions[index - 1].project, later.project);
        if (earlier != later.project) {
            later.label = step.label;
            later.bytes = step.bytes;
            versions.push_front({.project = std::move(earlier), .revision = ++m_lastRevision});
        }
    }
    const std::size_t position = versions.size() - 1;
    for (std::size_t index = m_position + 1; index < m_versions.size(); ++index) {
        const Version& step = m_versions[index];
        const Project& earlier = versions.back().project;
        Project later = replayStep(m_versions[index - 1].project, step.project, earlier);
        if (later != earlier) {
            versions.push_back({std::move(later), step.label, step.bytes, ++m_lastRevision});
        }
    }
    m_versions = std::move(versions);
    m_position = position;
    m_bytes = 0;
    for (const Version& version : m_versions) {
        m_bytes += version.bytes;
    }
}

void History::dropUndone() {
    while (stepCount() > m_position) {
        m_bytes -= m_versions.back().bytes;
        m_versions.pop_back();
    }
}

} // namespace tilestride
