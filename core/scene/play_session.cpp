#include "core/scene/play_session.h"

#include "core/play/platformer/trace.h"
#include "core/play/tick_clock.h"

namespace tilestride {

Result<PlaySession> PlaySession::start(const Project& project, const Level& level,
                                       std::optional<Vec2> from) {
    return buildStage(project, level, from).map([&](Stage stage) {
        return PlaySession(project, level, std::move(stage), from);
    });
}

PlaySession::PlaySession(Project project, Level level, Stage stage, std::optional<Vec2> from)
    : m_project(std::move(project)),
      m_level(std::move(level)),
      m_stage(std::move(stage)),
      m_from(from),
      m_now(firstSnapshot()),
      m_past{m_now} {}

StepEvents PlaySession::tick(Actions held) {
    World& world = m_now.world;
    if (world.fate == Fate::Won) {
        return {};
    }
    m_past.erase(m_past.begin() + (world.tick - firstPosition() + 1), m_past.end());
    m_inputs.resize(static_cast<std::size_t>(world.tick));

    const FixedVec before = world.player.position;
    m_now.events = tilestride::step(m_stage, world, held);
    m_now.deaths += m_now.events.died ? 1 : 0;
    if (m_now.events.lastTransition) {
        m_now.lastTransition = m_now.events.lastTransition;
    }
    const RectF player = toPixels(playerBox(m_stage, world));
    if (m_now.events.respawned || m_now.events.wrapped) {
        m_now.velocity = {};
        m_now.camera.centreOn(player);
    } else {
        m_now.velocity = world.player.position - before;
        m_now.camera.follow(player);
    }

    m_inputs.push_back(held);
    m_past.push_back(m_now);
    if (lastPosition() - firstPosition() > ticksKept) {
        m_past.pop_front();
    }
    if (m_now.events.won && m_onWin) {
        m_onWin(run());
    }
    return m_now.events;
}

void PlaySession::restart() {
    m_now = firstSnapshot();
    m_past = {m_now};
    m_inputs.clear();
}

Result<> PlaySession::follow(const Project& project, const Level& level) {
    return buildStage(project, level, m_from).map([&](Stage stage) {
        m_project = project;
        m_level = level;
        m_stage = std::move(stage);
        ++m_stageVersion;
        fitToStage();
    });
}

void PlaySession::rewindTo(std::int64_t tick) {
    const std::int64_t index = std::clamp(tick, firstPosition(), lastPosition()) - firstPosition();
    m_now = m_past[static_cast<std::size_t>(index)];
    fitToStage();
}

std::string PlaySession::traceRow() const {
    return tilestride::traceRow(world());
}

Run PlaySession::run() const {
    return {m_level.id,
            m_from,
            {m_inputs.begin(), m_inputs.begin() + m_now.world.tick},
            m_now.world.hash()};
}

void PlaySession::holdCamera(bool held) {
    if (!held) {
        m_heldCamera.reset();
    } else if (!m_heldCamera) {
        m_heldCamera = m_now.camera;
    }
}

DrawList PlaySession::draw(const Shot& shot) const {
    return drawWorld(m_project, m_level, m_stage, m_now.world, shot,
                     timeOfTicks(m_now.ticksLingered), &m_index);
}

PlaySession::Snapshot PlaySession::firstSnapshot() const {
    const World world = startWorld(m_stage);
    return {.world = world, .camera = cameraOn(world), .stageVersion = m_stageVersion};
}

Camera PlaySession::cameraOn(const World& world) const {
    return {toPixels(m_stage.bounds), m_level.cellSize, toPixels(playerBox(m_stage, world)),
            framingOf(m_stage.settings)};
}

void PlaySession::fitToStage() {
    if (m_now.stageVersion == m_stageVersion) {
        return;
    }
    if (m_now.world.tick == 0) {
        // Nothing has happened yet, so the run begins where the spawn is now.
        m_now.world = startWorld(m_stage);
    } else {
        adoptStage(m_stage, m_now.world);
    }
    m_now.stageVersion = m_stageVersion;
    // The bounds or the framing may be different, but the view is not to jump at every edit.
    const Camera before = std::exchange(m_now.camera, cameraOn(m_now.world));
    m_now.camera.lookAs(before);
}

} // namespace tilestride
