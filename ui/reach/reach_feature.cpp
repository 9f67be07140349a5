#include "ui/reach/reach_feature.h"

#include "ui/context/shell.h"
#include "ui/reach/level_verdicts.h"

#include <QWidget>

namespace tilestride::ui {

LevelVerdicts& installReach(EditorContext& context, PlayHost& /*host*/) {
    return *new LevelVerdicts(context.shell.mainWidget());
}

} // namespace tilestride::ui
