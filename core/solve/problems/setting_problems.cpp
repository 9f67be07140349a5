#include "core/base/text.h"
#include "core/play/platformer/settings.h"
#include "core/solve/problems/validators.h"

namespace tilestride {
namespace {

Fix settingRemoval(LevelId level, const std::string& name) {
    const char* const label = translatable("Remove Setting");
    if (level) {
        return levelFix(label, level, [name](Level& draft) { draft.settings.remove(name); });
    }
    return {label, [name](Project& draft) { draft.settings.remove(name); }};
}

} // namespace

void checkSettings(const Project& project, const Level* level, Findings& findings) {
    const LevelId id = level ? level->id : LevelId{};
    for (const auto& [name, value] : level ? level->settings : project.settings) {
        const SettingType* type = findSettingType(name);
        if (!type) {
            findings.add({Severity::Warning,
                          "unknown-setting",
                          {translatable("There is no setting \"%1\", so play ignores it"), {name}},
                          {id},
                          settingRemoval(id, name)});
        } else if (const auto cause = settingProblem(*type, value)) {
            findings.add({Severity::Warning,
                          "bad-setting",
                          {translatable("Play ignores a setting: %1"), {*cause}},
                          {id},
                          settingRemoval(id, name)});
        }
    }
}

} // namespace tilestride
