#include "core/scene/modes/platformer/platformer_screen.h"

#include "core/play/controls/input_frame.h"

namespace tilestride {

PlatformerScreen::PlatformerScreen(const ScreenDefinitions& definitions, PlaySession session,
                                   std::optional<std::vector<InputSpan>> script)
    : PlayScreen(definitions), m_session(std::move(session)), m_script(std::move(script)) {}

void PlatformerScreen::step(const InputFrame& input) {
    if (isReplay()) {
        if (const auto scripted = scriptedActions()) {
            m_session.tick(*scripted);
        }
        return;
    }
    Actions held = platformerActions(input);
    m_ignoresJump = m_ignoresJump && held.has(Action::Jump);
    if (m_ignoresJump) {
        held.remove(Action::Jump);
    }
    m_session.tick(held);
}

void PlatformerScreen::ignoreHeld(const InputFrame& input) {
    m_ignoresJump = platformerActions(input).has(Action::Jump);
}

bool PlatformerScreen::isOver() const {
    return m_session.isWon() || (isReplay() && !scriptedActions());
}

PlayEnding PlatformerScreen::ending() const {
    const Run run = m_session.run();
    return {run.from ? std::nullopt : std::optional(formatInputs(run.inputs)),
            m_session.world().nextLevel};
}

ScreenValues PlatformerScreen::liveValues() const {
    const World& world = m_session.world();
    const std::size_t coinCount = m_session.stage().coinCount;
    ScreenValues values;
    values.set("time", clockText(world.tick));
    values.set("result", clockText(world.tick));
    values.set("coins", std::to_string(world.collectedCoins->size()));
    values.set("coin_count", std::to_string(coinCount));
    values.setFlag("has_coins", coinCount > 0);
    values.set("deaths", std::to_string(m_session.deaths()));
    values.setFlag("won", world.fate == Fate::Won);
    values.setFlag("watching", isReplay());
    return values;
}

std::optional<Actions> PlatformerScreen::scriptedActions() const {
    if (m_script) {
        std::int64_t ticksLeft = m_session.world().tick;
        for (const InputSpan& span : *m_script) {
            if (ticksLeft < span.ticks) {
                return span.held;
            }
            ticksLeft -= span.ticks;
        }
    }
    return std::nullopt;
}

} // namespace tilestride
