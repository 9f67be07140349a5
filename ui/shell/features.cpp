#include "ui/shell/features.h"

#include "ui/canvas/view_actions.h"
#include "ui/clip_export/clip_export_feature.h"
#include "ui/controls/controls_feature.h"
#include "ui/files/file_actions.h"
#include "ui/files/recent_files.h"
#include "ui/files/view_memory.h"
#include "ui/history/history_feature.h"
#include "ui/images/sprite_import.h"
#include "ui/inspector/inspector_feature.h"
#include "ui/layers/layers_feature.h"
#include "ui/levels/levels_feature.h"
#include "ui/manual/manual_feature.h"
#include "ui/motion/motion_feature.h"
#include "ui/objects/objects_feature.h"
#include "ui/painting/painting_feature.h"
#include "ui/painting/stamps_panel.h"
#include "ui/playtest/playtest_feature.h"
#include "ui/prefabs/prefabs_feature.h"
#include "ui/problems/problems_feature.h"
#include "ui/puzzle/puzzle_feature.h"
#include "ui/reach/reach_feature.h"
#include "ui/recovery/recovery_feature.h"
#include "ui/reload/project_watcher.h"
#include "ui/selection/selection_feature.h"
#include "ui/shell/edit_actions.h"
#include "ui/terrain/terrain_feature.h"
#include "ui/tilesheet/tilesheet_feature.h"
#include "ui/timeline/timeline_feature.h"
#include "ui/tuning/tuning_feature.h"
#include "ui/values/values_feature.h"
#include "ui/welcome/welcome_feature.h"

namespace tilestride::ui {

void installFeatures(EditorContext& context, QStatusBar& statusBar) {
    // First, so that a dropped sprite is imported rather than opened.
    installSpriteImport(context);
    installFileActions(context);
    installRecentFiles(context);
    installViewMemory(context);
    installRecovery(context);
    installReloading(context);
    installWelcome(context);
    installEditActions(context);
    installViewActions(context);
    const auto paintOptions = installPainting(context);
    installSelection(context, paintOptions);
    installObjects(context);
    installLayers(context);
    installHistory(context);
    installPrefabs(context);
    installLevels(context);
    installTilesheets(context);
    installTerrain(context);
    installStampsPanel(context);
    installInspector(context);
    installTimeline(context);
    installMotion(context);
    installClipExport(context);
    installValues(context, paintOptions);
    installPuzzles(context, paintOptions);
    PlayHost& host = installPlaytest(context);
    installProblems(context, installReach(context, host), statusBar);
    installTuning(context);
    installControls(context);
    installManual(context);
}

} // namespace tilestride::ui
