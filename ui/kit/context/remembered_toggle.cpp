#include "ui/kit/context/remembered_toggle.h"

#include <QSettings>

namespace tilestride::ui {

void addRememberedToggle(EditorContext& context, ActionSpec spec,
                         const std::function<void(bool)>& set) {
    QSettings& settings = context.settings;
    set(settings.value(spec.id, spec.checked()).toBool());
    spec.run = [&settings, set, id = spec.id, isOn = spec.checked] {
        set(!isOn());
        settings.setValue(id, isOn());
    };
    context.actions.add(std::move(spec));
}

} // namespace tilestride::ui
