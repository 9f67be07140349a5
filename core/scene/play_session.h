#pragma once

#include "core/play/runs/run.h"
#include "core/scene/entity_index.h"
#include "core/scene/world_scene.h"

#include <deque>

namespace tilestride {

/// A level being played: actions go in tick by tick, and a picture comes out. It remembers the run,
/// so it can be rewound, and it follows edits. It has no clock and no keys of its own.
class PlaySession {
public:
    /// How far back a run can be rewound: five minutes.
    static constexpr std::int64_t ticksKept = 18'000;

    /// Plays its own copy of the project, with the player's feet at `from` or else at the spawn.
    /// Fails if the level has no spawn.
    static Result<PlaySession> start(const Project& project, const Level& level,
                                     std::optional<Vec2> from = {});

    /// After a rewind, this forgets what came later. It does nothing once the level is won.
    StepEvents tick(Actions held);
    /// Lets a tick pass in a level that is won. Only the player's clip moves on.
    void linger() { ++m_now.ticksLingered; }
    void restart();
    /// Goes on in an edited level. If that cannot be played, it fails and nothing changes.
    Result<> follow(const Project& project, const Level& level);

    /// Goes back or forth, as far as `firstTick` and `lastTick`.
    void rewindTo(std::int64_t tick);
    std::int64_t firstTick() const { return m_past.front().world.tick; }
    std::int64_t lastTick() const { return m_past.back().world.tick; }

    /// Up to the present tick.
    Run run() const;
    std::string inputsText() const { return formatInputs(run().inputs); }

    /// `listener` is given the run in the tick that wins it.
    void callOnWin(std::function<void(Run)> listener) { m_onWin = std::move(listener); }

    const Level& level() const { return m_level; }
    const Stage& stage() const { return m_stage; }
    const World& world() const { return m_now.world; }
    int deaths() const { return m_now.deaths; }
    /// Of the present tick.
    const StepEvents& events() const { return m_now.events; }
    /// How far the player moved in the present tick.
    FixedVec velocity() const { return m_now.velocity; }
    const std::optional<Transition>& lastTransition() const { return m_now.lastTransition; }

    /// While it is held the shot stays as it is, wherever the player goes.
    void holdCamera(bool held);
    Shot shot(Size screen) const { return m_heldCamera.value_or(m_now.camera).shot(screen); }
    /// It points into this session.
    DrawList draw(const Shot& shot) const;

private:
    struct Snapshot {
        World world;
        Camera camera;
        StepEvents events;
        int deaths = 0;
        FixedVec velocity;
        std::optional<Transition> lastTransition;
        std::int64_t ticksLingered = 0;
        /// How many edits had been followed.
        std::size_t stageVersion = 0;
    };

    PlaySession(Project project, Level level, Stage stage, std::optional<Vec2> from);

    Snapshot firstSnapshot() const;
    Camera cameraOn(const World& world) const;
    void fitToStage();

    Project m_project;
    Level m_level;
    Stage m_stage;
    mutable EntityIndex m_index;
    std::size_t m_stageVersion = 0;
    std::optional<Vec2> m_from;

    std::function<void(Run)> m_onWin;
    std::optional<Camera> m_heldCamera;
    Snapshot m_now;
    /// One for each tick, as it was played. Never empty.
    std::deque<Snapshot> m_past;
    /// From the first tick to `lastTick`.
    std::vector<Actions> m_inputs;
};

} // namespace tilestride
