#include "core/scene/play_session.h"

namespace tilestride {

Result<PlaySession> PlaySession::start(const Project& project, const Level& level) {
    return buildStage(project, level).map([&](Stage stage) {
        return PlaySession(project, level, std::move(stage));
    });
}

PlaySession::PlaySession(Project project, Level level, Stage stage)
    : m_project(std::move(project)),
      m_level(std::move(level)),
      m_stage(std::move(stage)),
      m_world(startWorld(m_stage)),
      m_camera(toPixels(m_stage.bounds), m_level.cellSize, playerPixels()) {}

bool PlaySession::advance(Time elapsed) {
    const std::int64_t before = m_world.tick;
    for (std::int64_t due = m_clock.advance(elapsed); due > 0; --due) {
        const StepEvents events = step(m_stage, m_world, m_keys.takeTick());
        if (events.respawned || events.wrapped) {
            m_camera.centreOn(playerPixels());
        } else {
            m_camera.follow(playerPixels());
        }
    }
    return m_world.tick != before;
}

void PlaySession::restart() {
    m_world = startWorld(m_stage);
    m_camera.centreOn(playerPixels());
}

DrawList PlaySession::draw(const Shot& shot) const {
    return drawWorld(m_project, m_level, m_stage, m_world, shot);
}

} // namespace tilestride
