#pragma once

#include "core/model/entity.h"

#include <functional>

/// What an entity has beyond a Tiled object travels in custom properties: `tilestride.enemy` says
/// whether it has that component, `tilestride.enemy.pace` sets a field, and `tilestride.motion`
/// holds its keyframes as JSON.
namespace tilestride::tiled {

/// Receives a message for the user about something that is dropped or unusable.
using Complain = std::function<void(std::string)>;

/// Adds the properties that turn `implied` into `actual`, but for place, size and tile.
void putComponents(Properties& properties, const Components& actual, const Components& implied,
                   const Complain& complain);
/// Applies those properties to `components`, and removes them. One that makes no sense stays.
void takeComponents(Properties& properties, Components& components, const Complain& complain);

/// Leaves what a Tiled object says by itself.
void removeOurProperties(Properties& properties);

void putMotion(Properties& properties, const Motion& motion);
Motion takeMotion(Properties& properties, const Complain& complain);

} // namespace tilestride::tiled
