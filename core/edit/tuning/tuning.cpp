#include "core/edit/tuning/tuning.h"

#include "core/base/text.h"
#include "core/edit/ops/setting_ops.h"
#include "core/play/platformer/jump_measures.h"

namespace tilestride {
namespace {

/// A measure of the jump, and the setting that is changed to reach a wanted one.
struct JumpDial {
    std::string_view key;
    const char* label;
    const char* unit;
    double JumpMeasures::* measure;
    std::string_view setting;
    double (*settingFor)(const PlatformerSettings&, Size cellSize, double tiles);
    NumberRange range;
};

constexpr std::array jumpDials{
    JumpDial{"jumpHeight",
             translatable("Jump height"),
             translatable("In tiles. Changes the jump speed."),
             &JumpMeasures::height,
             "jumpSpeed",
             jumpSpeedForHeight,
             {.least = 0.5, .most = 10, .step = 0.1}},
    JumpDial{"jumpDistance",
             translatable("Jump distance"),
             translatable("In tiles. Changes the walk speed."),
             &JumpMeasures::distance,
             "walkSpeed",
             walkSpeedForDistance,
             {.least = 0.5, .most = 14, .step = 0.1}},
};

const char* unitText(SettingUnit unit) {
    switch (unit) {
    case SettingUnit::Pixels:
        return translatable("In pixels");
    case SettingUnit::PixelsPerTick:
        return translatable("In pixels a tick");
    case SettingUnit::PixelsPerTickSquared:
        return translatable("In pixels a tick, each tick");
    case SettingUnit::Ticks:
        return translatable("In ticks, 60 to a second");
    case SettingUnit::Tiles:
        return translatable("In tiles");
    case SettingUnit::Ratio:
        return translatable("A ratio");
    case SettingUnit::None:
        break;
    }
    return "";
}

/// Its step is the power of ten that gives a slider from 50 to 500 places.
NumberRange dialRange(const SettingType& type, Size cellSize) {
    const auto [least, most] = sliderRange(type, cellSize);
    const double finest = type.unit == SettingUnit::Ticks ? 1 : toPixels(Fixed{1});
    const double step = std::pow(10, std::floor(std::log10(std::max((most - least) / 50, finest))));
    return {.least = std::ceil(least / step) * step, .most = most, .step = step};
}

/// To what play can tell apart, so that files hold no stray digits.
Value tidied(const Value& value) {
    const auto number = value.number();
    return number ? Value{toPixels(std::min(toFixed(*number), largestSetting))} : value;
}

} // namespace

std::vector<Dial> Tuning::dials() const {
    const Project& project = m_workspace.project();
    const Level level = standIn();
    const Properties resolved = resolvedSettings(project, level);
    const bool ofLevel = *scope == TuningScope::Level;
    const Level* current = m_workspace.currentLevel();
    const auto dialOf = [&](const SettingType& type) {
        return Dial{.key = type.name,
                    .label = type.label,
                    .unit = unitText(type.unit),
                    .setting = &type,
                    .value = *resolved.find(type.name),
                    .range = dialRange(type, level.cellSize),
                    .overridden =
                        hasSetting(ofLevel ? level.settings : project.settings, type.name),
                    .shadowed = !ofLevel && current && hasSetting(current->settings, type.name)};
    };

    std::vector<Dial> all{dialOf(settingTypes().front())};
    const JumpMeasures jump = measureJump(platformerSettings(project, level), level.cellSize);
    for (const JumpDial& measure : jumpDials) {
        Dial& dial = all.emplace_back(dialOf(*findSettingType(measure.setting)));
        dial.key = measure.key;
        dial.label = measure.label;
        dial.unit = measure.unit;
        dial.value = {std::round(jump.*measure.measure * 100) / 100};
        dial.range = measure.range;
    }
    std::ranges::transform(settingTypes().subspan(1), std::back_inserter(all), dialOf);
    return all;
}

Points Tuning::jumpArc() const {
    constexpr int segments = 48;
    const Level level = standIn();
    const PlatformerSettings settings = platformerSettings(m_workspace.project(), level);
    const JumpMeasures jump = measureJump(settings, level.cellSize);
    const double speed = toPixels(settings.jumpSpeed);
    const double gravity = toPixels(settings.gravity);
    const double fastestFall = toPixels(settings.maxFallSpeed);

    Points arc;
    for (int index = 0; index <= segments; ++index) {
        const double share = 1.0 * index / segments;
        const double ticks = share * static_cast<double>(jump.ticks);
        const double curving = std::min(ticks, (speed + fastestFall) / gravity);
        const double rise =
            curving * (speed - gravity * (curving - 1) / 2) - (ticks - curving) * fastestFall;
        arc.push_back({share * jump.distance, std::max(rise, 0.0) / level.cellSize.height});
    }
    return arc;
}

void Tuning::turn(std::string_view key, const Value& value) {
    const SettingType* type = findSettingType(key);
    Value wanted = tidied(value);
    const auto measure = std::ranges::find(jumpDials, key, &JumpDial::key);
    if (const double tiles = wanted.number().value_or(0); measure != jumpDials.end() && tiles > 0) {
        const Level level = standIn();
        type = findSettingType(measure->setting);
        wanted = {measure->settingFor(platformerSettings(m_workspace.project(), level),
                                      level.cellSize, tiles)};
    }
    if (type && !settingProblem(*type, wanted)) {
        editSettings(
            translatable("Change Play Setting"),
            [&](Properties& settings) { setSetting(settings, type->name, wanted); },
            "tuning." + std::string(key));
    }
}

void Tuning::revert(const SettingType& setting) {
    editSettings(translatable("Revert Play Setting"),
                 [&setting](Properties& settings) { clearSetting(settings, setting.name); });
}

Level Tuning::standIn() const {
    Level level;
    if (const Level* current = m_workspace.currentLevel()) {
        level.cellSize = current->cellSize;
        if (*scope == TuningScope::Level) {
            level.settings = current->settings;
        }
    }
    return level;
}

void Tuning::editSettings(std::string label, const std::function<void(Properties&)>& change,
                          std::string mergeKey) {
    if (*scope == TuningScope::Level) {
        m_workspace.editLevel(
            std::move(label), [&change](Level& level) { change(level.settings); },
            std::move(mergeKey));
    } else {
        m_workspace.document.edit(
            std::move(label), [&change](Project& project) { change(project.settings); },
            std::move(mergeKey));
    }
}

} // namespace tilestride
