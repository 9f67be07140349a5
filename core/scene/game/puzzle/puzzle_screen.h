#pragma once

#include "core/scene/game/play_screen.h"
#include "core/scene/game/puzzle/puzzle_session.h"

namespace tilestride {

class PuzzleScreen final : public PlayScreen {
public:
    /// `moves` are watched from the start if it `isReplay`, and are otherwise where play goes on.
    PuzzleScreen(const ScreenDefinitions& definitions, const Project& project, const Level& level,
                 const Puzzle& start, const std::string& moves, bool isReplay);

    PuzzleSession& session() { return m_session; }
    /// The moves to go on from next time. They count as saved from now on.
    const std::string& takeProgress();
    /// These two also stop a replay that runs.
    void undo();
    void redo();

    std::optional<Request> tick(const InputFrame& input) override;
    std::optional<Request> click(Vec2 point, Size screen) override;
    void step(const InputFrame& input) override;
    void ignoreHeld(const InputFrame& /*input*/) override { m_repeated.clear(); }
    void restart() override;
    Result<> follow(const Project& project, const Level& level) override {
        return m_session.follow(project, level);
    }

    bool isReplay() const override { return m_isReplay; }
    bool isOver() const override;
    PlayEnding ending() const override;
    ScreenValues liveValues() const override;
    ScreenPicture drawLevel(Size screen) const override;

private:
    enum class Running { No, Forward, Back };

    /// Says whether the action is one that repeats.
    bool act(std::string_view action);
    void steerReplay(std::string_view action);
    std::string_view progress() const;

    PuzzleSession m_session;
    bool m_isReplay;
    Running m_running;
    /// The last action pressed that can repeat.
    std::string m_repeated;
    std::string m_saved;
};

} // namespace tilestride
