#include "ui/playtest/playtest_feature.h"

#include "core/edit/workspace.h"
#include "core/tools/tool_box.h"
#include "ui/context/action_table.h"
#include "ui/context/listen.h"
#include "ui/context/shell.h"
#include "ui/playtest/play_view.h"

namespace tilestride::ui {
namespace {

void startPlaying(EditorContext& context, PlayView& view) {
    context.tools.cancelDrag();
    const Level* level = context.workspace.currentLevel();
    if (!level) {
        return;
    }
    auto session = PlaySession::start(context.workspace.project(), *level);
    if (!session) {
        context.shell.showError(
            PlayView::tr("To play, first place a player spawn where the level is to begin."),
            session.error());
        return;
    }
    view.play(std::move(*session));
    context.shell.showPage(&view);
}

void stopPlaying(EditorContext& context, PlayView& view) {
    if (view.session()) {
        view.stop();
        context.shell.showPage(nullptr);
    }
}

} // namespace

void installPlaytest(EditorContext& context) {
    auto* view = new PlayView(context.images);
    context.shell.addPage(view);

    const auto stop = [&context, view] { stopPlaying(context, *view); };
    const auto isPlaying = [view] { return view->session() != nullptr; };
    context.actions
        .add({.id = "play.toggle",
              .text = PlayView::tr("Play"),
              .menu = Menu::Play,
              .icon = "play-test",
              .keys = {"F5"},
              .bar = Bar::Play,
              .run = [&context,
                      view] { (view->session() ? stopPlaying : startPlaying)(context, *view); },
              .enabled = [&context] { return context.workspace.currentLevel(); },
              .checked = isPlaying})
        ->setAutoRepeat(false);

    QObject::connect(view, &PlayView::leaveRequested, stop);
    listen(context.workspace.level.changed, view, stop);
    // The session plays a copy, so it would hide an edit from the user who made it.
    listen(context.workspace.document.changed, view, stop);
}

} // namespace tilestride::ui
