#include "core/play/platformer/player.h"

#include "core/base/hash.h"
#include "core/play/platformer/settings.h"

#include <array>
#include <utility>

namespace tilestride {
namespace {

void keepDirection(Player& player, PlayerEvent walk) {
    player.direction = walk == PlayerEvent::WalkLeft ? -1 : 1;
}

Fixed useUpDirection(Player& player, const PlatformerSettings& settings) {
    return std::exchange(player.direction, 0) * settings.walkSpeed;
}

bool isWalk(PlayerEvent event) {
    return event == PlayerEvent::WalkLeft || event == PlayerEvent::WalkRight;
}

/// What Wait and Walk have in common.
Reaction whileOnGround(Player& player, PlayerEvent event, const PlatformerSettings& settings) {
    if (event == PlayerEvent::Jump || event == PlayerEvent::Fall) {
        player.verticalSpeed = event == PlayerEvent::Jump ? -settings.jumpSpeed : 0;
        player.jumpHeld = true;
        return {PlayerState::Jump};
    }
    return {};
}

Reaction whileWaiting(Player& player, PlayerEvent event, const PlatformerSettings& settings) {
    if (isWalk(event)) {
        keepDirection(player, event);
        return {PlayerState::Walk};
    }
    return whileOnGround(player, event, settings);
}

Reaction whileWalking(Player& player, PlayerEvent event, const PlatformerSettings& settings) {
    if (isWalk(event)) {
        keepDirection(player, event);
        return {};
    }
    if (event == PlayerEvent::Update) {
        return player.direction == 0 ? Reaction{PlayerState::Wait}
                                     : Reaction{.move = {useUpDirection(player, settings), 0}};
    }
    return whileOnGround(player, event, settings);
}

Reaction whileJumping(Player& player, PlayerEvent event, const PlatformerSettings& settings) {
    switch (event) {
    case PlayerEvent::WalkLeft:
    case PlayerEvent::WalkRight:
        keepDirection(player, event);
        break;
    case PlayerEvent::Jump:
        player.jumpHeld = true;
        break;
    case PlayerEvent::Update:
        if (player.verticalSpeed < 0 && !player.jumpHeld) {
            player.verticalSpeed = 0;
        }
        player.jumpHeld = false;
        return {.move = {useUpDirection(player, settings), player.verticalSpeed}};
    case PlayerEvent::Fall:
        player.verticalSpeed =
            std::min(player.verticalSpeed + settings.gravity, settings.maxFallSpeed);
        break;
    case PlayerEvent::Land:
        player.verticalSpeed = 0;
        return {PlayerState::Wait};
    }
    return {};
}

struct StateRules {
    std::string_view name;
    Reaction (*react)(Player&, PlayerEvent, const PlatformerSettings&);
};

const StateRules& rulesOf(PlayerState state) {
    // In the order of their enumerators.
    static constexpr std::array<StateRules, 3> rules{
        {{"wait", whileWaiting}, {"walk", whileWalking}, {"jump", whileJumping}}};
    return rules.at(static_cast<std::size_t>(state));
}

} // namespace

std::uint64_t Player::hash() const {
    std::uint64_t seed = 0;
    for (const Fixed part : {position.x, position.y, verticalSpeed, static_cast<Fixed>(state),
                             Fixed{direction}, Fixed{jumpHeld}}) {
        seed = mixHash(seed, static_cast<std::uint64_t>(part));
    }
    return seed;
}

Reaction sendEvent(Player& player, PlayerEvent event, const PlatformerSettings& settings) {
    const Reaction reaction = rulesOf(player.state).react(player, event, settings);
    player.state = reaction.next.value_or(player.state);
    return reaction;
}

std::string_view stateName(PlayerState state) {
    return rulesOf(state).name;
}

} // namespace tilestride
