#pragma once

#include "core/model/project.h"
#include "core/play/fixed.h"

#include <span>

namespace tilestride {

enum class Preset { Classic };
/// What becomes of a player who falls out of the bottom of the level.
enum class FallOut { Respawn, Wrap };

/// Every constant of the platformer's rules. All are positive; speeds are for one tick.
struct PlatformerSettings {
    Preset preset = Preset::Classic;
    FallOut fallOut = FallOut::Respawn;
    Fixed walkSpeed = 0;
    Fixed jumpSpeed = 0;
    Fixed gravity = 0;
    Fixed maxFallSpeed = 0;
    /// For a spawn that has no size of its own.
    Fixed playerWidth = 0;
    Fixed playerHeight = 0;

    friend bool operator==(const PlatformerSettings&, const PlatformerSettings&) = default;
};

struct SettingType {
    std::string_view name;
    const char* label;
    /// The words it may be. Without any, it is a number of pixels.
    std::span<const std::string_view> choices;
    /// Of a number only: where it goes, and its `classic` value for 40 px tiles.
    Fixed PlatformerSettings::* number = nullptr;
    double classic = 0;
};

std::span<const SettingType> settingTypes();
/// In any letter case. Null if there is no such setting.
const SettingType* findSettingType(std::string_view name);
/// Why the setting cannot have this value, if it cannot. Play ignores such a value.
std::optional<std::string> settingProblem(const SettingType& type, const Value& value);

/// The preset, scaled to the level's tiles, under the project's settings, under the level's.
PlatformerSettings platformerSettings(const Project& project, const Level& level);
/// The same by name, as doubles and strings. As a level's settings they give the same physics.
Properties resolvedSettings(const Project& project, const Level& level);

} // namespace tilestride
