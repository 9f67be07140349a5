#pragma once

#include "core/play/runs/run.h"
#include "core/scene/entity_index.h"
#include "core/scene/modes/session.h"
#include "core/scene/world_scene.h"

#include <deque>

namespace tilestride {

/// A platformer level being played. It remembers the run, so it can be rewound.
class PlaySession final : public Session {
public:
    /// How far back a run can be rewound: five minutes.
    static constexpr std::int64_t ticksKept = 18'000;

    /// Plays its own copy of the project, with the player's feet at `from` or else at the spawn.
    /// Fails if the level has no spawn.
    static Result<PlaySession> start(const Project& project, const Level& level,
                                     std::optional<Vec2> from = {});

    /// As `step`, and says what happened.
    StepEvents tick(Actions held);
    void step(Actions held) override { tick(held); }
    bool isWon() const override { return world().fate == Fate::Won; }
    void linger() override { ++m_now.ticksLingered; }
    void restart() override;
    Result<> follow(const Project& project, const Level& level) override;

    std::int64_t position() const override { return world().tick; }
    std::int64_t firstPosition() const override { return m_past.front().world.tick; }
    std::int64_t lastPosition() const override { return m_past.back().world.tick; }
    void rewindTo(std::int64_t tick) override;
    std::string traceRow() const override;

    /// Up to the present tick.
    Run run() const;
    std::string inputsText() const { return formatInputs(run().inputs); }

    /// `listener` is given the run in the tick that wins it.
    void callOnWin(std::function<void(Run)> listener) { m_onWin = std::move(listener); }

    const Level& level() const override { return m_level; }
    const Stage& stage() const { return m_stage; }
    const World& world() const { return m_now.world; }
    int deaths() const { return m_now.deaths; }
    /// Of the present tick.
    const StepEvents& events() const { return m_now.events; }
    /// How far the player moved in the present tick.
    FixedVec velocity() const { return m_now.velocity; }
    const std::optional<Transition>& lastTransition() const { return m_now.lastTransition; }

    void holdCamera(bool held) override;
    Shot shot(Size screen) const override {
        return m_heldCamera.value_or(m_now.camera).shot(screen);
    }
    DrawList draw(const Shot& shot) const override;
    PlaySession* platformerSession() override { return this; }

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
    /// From the first tick to `lastPosition`.
    std::vector<Actions> m_inputs;
};

} // namespace tilestride
