#include "ui/animation/timeline/timeline_feature.h"

#include "ui/animation/timeline/timeline_panel.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/kit/context/shell.h"

#include <QStackedWidget>

namespace tilestride::ui {

void installTimeline(EditorContext& context) {
    auto* pages = new QStackedWidget;
    pages->addWidget(makeEmptyState(
        TimelinePanel::tr("To animate a tile, select a strip of tiles in the tilesheet."),
        context.actions.find("clip.fromTiles")));
    pages->addWidget(new TimelinePanel(context));
    const auto follow = [&context, pages] {
        pages->setCurrentIndex(context.workspace.currentClip() ? 1 : 0);
    };
    listen(context.workspace.clip.changed, pages, follow);
    follow();
    context.shell.addPanel({"timeline", TimelinePanel::tr("Timeline"), PanelPlace::Bottom}, pages);
}

} // namespace tilestride::ui
