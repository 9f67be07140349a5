#include "ui/shell/features.h"

#include "ui/canvas/view_actions.h"
#include "ui/layers/layers_feature.h"
#include "ui/objects/objects_feature.h"
#include "ui/painting/painting_feature.h"
#include "ui/playtest/playtest_feature.h"
#include "ui/shell/edit_actions.h"
#include "ui/tilesheet/tilesheet_feature.h"
#include "ui/timeline/timeline_feature.h"

namespace tilestride::ui {

void installFeatures(EditorContext& context) {
    installEditActions(context);
    installViewActions(context);
    installPainting(context);
    installObjects(context);
    installLayers(context);
    installTilesheets(context);
    installTimeline(context);
    installPlaytest(context);
}

} // namespace tilestride::ui
