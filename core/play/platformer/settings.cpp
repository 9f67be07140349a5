#include "core/play/platformer/settings.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilestride {
namespace {

using Settings = PlatformerSettings;

constexpr double classicTileHeight = 40;
/// Bounds the cells that one tick can sweep, as well as the sums.
constexpr Fixed largestSetting = 16'384 * fixedPerPixel;

// In the order of their enumerators.
constexpr std::array<std::string_view, 1> presetNames{"classic"};
constexpr std::array<std::string_view, 2> fallOutNames{"respawn", "wrap"};

constexpr SettingType presetSetting{"preset", translatable("Preset"), presetNames};
constexpr SettingType fallOutSetting{"fallOut", translatable("Falling out"), fallOutNames};

constexpr std::array allSettings{
    presetSetting,
    SettingType{"walkSpeed", translatable("Walk speed"), {}, &Settings::walkSpeed, 5},
    SettingType{"jumpSpeed", translatable("Jump speed"), {}, &Settings::jumpSpeed, 15},
    SettingType{"gravity", translatable("Gravity"), {}, &Settings::gravity, 0.8},
    SettingType{"maxFallSpeed", translatable("Fastest fall"), {}, &Settings::maxFallSpeed, 40},
    SettingType{"playerWidth", translatable("Player width"), {}, &Settings::playerWidth, 40},
    SettingType{"playerHeight", translatable("Player height"), {}, &Settings::playerHeight, 70},
    fallOutSetting,
};

std::string_view wordOf(const Value& value) {
    if (const auto* text = value.as<std::string>()) {
        return trimmed(*text);
    }
    const auto* chosen = value.as<EnumValue>();
    return chosen ? std::string_view(chosen->choice) : std::string_view();
}

/// Text counts, because a Tiled property is text unless its author chose a type.
std::optional<double> positiveNumber(const Value& value) {
    const auto number = value.number() ? value.number() : parseNumber(wordOf(value));
    return number && *number > 0 ? number : std::nullopt;
}

std::optional<std::size_t> choiceIndex(const SettingType& type, const Value& value) {
    for (std::size_t index = 0; index < type.choices.size(); ++index) {
        if (equalsIgnoringCase(type.choices[index], wordOf(value))) {
            return index;
        }
    }
    return std::nullopt;
}

/// The last value that `read` accepts among the project's settings and then the level's.
template <class T, class Reader>
T overridden(T result, const SettingType& type, const Project& project, const Level& level,
             const Reader& read) {
    for (const Properties* settings : {&project.settings, &level.settings}) {
        for (const auto& [name, value] : *settings) {
            if (equalsIgnoringCase(name, type.name)) {
                result = read(value).value_or(result);
            }
        }
    }
    return result;
}

template <class Enum>
Enum chosenSetting(const SettingType& type, const Project& project, const Level& level) {
    const auto read = [&type](const Value& value) { return choiceIndex(type, value); };
    return static_cast<Enum>(overridden(std::size_t{0}, type, project, level, read));
}

} // namespace

std::span<const SettingType> settingTypes() {
    return allSettings;
}

const SettingType* findSettingType(std::string_view name) {
    for (const SettingType& type : allSettings) {
        if (equalsIgnoringCase(type.name, name)) {
            return &type;
        }
    }
    return nullptr;
}

std::optional<std::string> settingProblem(const SettingType& type, const Value& value) {
    if (type.number && !positiveNumber(value)) {
        return fmt::format("{} must be a number above 0", type.name);
    }
    if (!type.number && !choiceIndex(type, value)) {
        return fmt::format("{} must be {}", type.name, fmt::join(type.choices, " or "));
    }
    return std::nullopt;
}

PlatformerSettings platformerSettings(const Project& project, const Level& level) {
    Settings settings{chosenSetting<Preset>(presetSetting, project, level),
                      chosenSetting<FallOut>(fallOutSetting, project, level)};
    for (const SettingType& type : allSettings) {
        if (type.number) {
            const double scaled = type.classic * level.cellSize.height / classicTileHeight;
            const double pixels = overridden(scaled, type, project, level, positiveNumber);
            settings.*type.number = std::clamp(toFixed(pixels), Fixed{1}, largestSetting);
        }
    }
    return settings;
}

Properties resolvedSettings(const Project& project, const Level& level) {
    const Settings settings = platformerSettings(project, level);
    Properties all;
    for (const SettingType& type : allSettings) {
        if (type.number) {
            all.set(type.name, {toPixels(settings.*type.number)});
        } else {
            const auto index = chosenSetting<std::size_t>(type, project, level);
            all.set(type.name, {std::string(type.choices[index])});
        }
    }
    return all;
}

} // namespace tilestride
