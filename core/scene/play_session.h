#pragma once

#include "core/play/tick_clock.h"
#include "core/scene/world_scene.h"

namespace tilestride {

/// A level being played in real time: keys and time go in, and a picture comes out.
class PlaySession {
public:
    /// Plays its own copy of the project. Fails if the level has no spawn.
    static Result<PlaySession> start(const Project& project, const Level& level);

    HeldKeys& keys() { return m_keys; }
    /// Runs the ticks that have come due, and says whether the world changed.
    bool advance(Time elapsed);
    void restart();

    const Stage& stage() const { return m_stage; }
    const World& world() const { return m_world; }
    Shot shot(Size screen) const { return m_camera.shot(screen); }
    /// It points into this session.
    DrawList draw(const Shot& shot) const;

private:
    PlaySession(Project project, Level level, Stage stage);

    RectF playerPixels() const { return toPixels(playerBox(m_stage, m_world)); }

    Project m_project;
    Level m_level;
    Stage m_stage;
    World m_world;
    Camera m_camera;
    TickClock m_clock;
    HeldKeys m_keys;
};

} // namespace tilestride
