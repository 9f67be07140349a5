#include "core/edit/ops/setting_ops.h"

#include "core/base/text.h"

namespace tilestride {

bool hasSetting(const Properties& settings, std::string_view name) {
    return std::ranges::any_of(settings, [name](const Property& setting) {
        return equalsIgnoringCase(setting.name, name);
    });
}

void setSetting(Properties& settings, std::string_view name, Value value) {
    clearSetting(settings, name);
    settings.set(name, std::move(value));
}

void clearSetting(Properties& settings, std::string_view name) {
    Properties rest;
    for (const Property& setting : settings) {
        if (!equalsIgnoringCase(setting.name, name)) {
            rest.set(setting.name, setting.value);
        }
    }
    settings = std::move(rest);
}

} // namespace tilestride
