#pragma once

#include "core/model/project.h"

#include <deque>

namespace tilestride {

/// The versions a project has been through. Undo is a move to the one before, so no operation
/// needs an inverse, and none can get it wrong.
class History {
public:
    static constexpr std::size_t defaultByteCap = std::size_t{256} << 20;

    explicit History(Project first, std::size_t byteCap = defaultByteCap);

    const Project& current() const { return m_versions[m_position].project; }
    /// How many steps can be undone.
    std::size_t position() const { return m_position; }
    std::size_t stepCount() const { return m_versions.size() - 1; }
    /// Steps count from 0, the oldest.
    const std::string& label(std::size_t step) const { return m_versions[step + 1].label; }
    /// Differs between any two versions.
    std::uint64_t revision() const { return m_versions[m_position].revision; }

    /// Drops the steps that were undone, and the oldest ones when over the cap.
    void push(std::string label, Project project);
    /// Takes the latest step back for good, so that another can replace it.
    void dropLatest();
    void moveTo(std::size_t position);
    void editEveryVersion(const std::function<void(Project&)>& change);
    /// Makes `project` the current version, and replays every step onto it, backwards and
    /// forwards. Steps that then change nothing go.
    void rebase(Project project);

private:
    struct Version {
        Project project;
        std::string label;
        std::size_t bytes = 0;
        std::uint64_t revision = 0;
    };

    void dropUndone();

    std::deque<Version> m_versions;
    std::size_t m_position = 0;
    std::size_t m_bytes = 0;
    std::size_t m_byteCap;
    std::uint64_t m_lastRevision = 0;
};

} // namespace tilestride
