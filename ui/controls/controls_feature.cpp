#include "ui/controls/controls_feature.h"

#include "ui/controls/project_controls.h"

namespace tilestride::ui {

void installControls(EditorContext& context) {
    new ControlsStore(context);
}

} // namespace tilestride::ui
