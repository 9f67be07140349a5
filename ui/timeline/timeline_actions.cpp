#include "ui/timeline/timeline_actions.h"

#include "ui/context/action_table.h"
#include "ui/context/conversions.h"
#include "ui/context/edit_router.h"
#include "ui/context/shell.h"
#include "ui/theme/icons.h"

#include <QAction>
#include <QInputDialog>

namespace tilestride::ui {
namespace {

void askForClipName(EditorContext& context, const Clip& clip) {
    const ClipId id = clip.id;
    const QString name =
        QInputDialog::getText(context.shell.mainWidget(), ClipTransport::tr("Rename Clip"),
                              ClipTransport::tr("Name"), QLineEdit::Normal, toQt(clip.name));
    context.workspace.document.edit(translatable("Rename Clip"), [&](Project& draft) {
        renameClip(draft, id, name.toStdString());
    });
}

} // namespace

void addClipActions(EditorContext& context, ClipEditor& editor, QWidget* view) {
    Workspace& workspace = context.workspace;
    const auto hasClip = [&workspace] { return workspace.currentClip() != nullptr; };
    context.actions.add({.id = "clip.rename",
                         .text = ClipTransport::tr("Rename Clip…"),
                         .menu = Menu::Animation,
                         .icon = "text",
                         .run = [&context, &editor] { askForClipName(context, editor.clip()); },
                         .enabled = hasClip});
    const auto deleteClip = [&workspace] {
        workspace.document.edit(translatable("Delete Clip"),
                                [&](Project& draft) { removeClip(draft, *workspace.clip); });
    };
    context.actions.add({.id = "clip.delete",
                         .text = ClipTransport::tr("Delete Clip"),
                         .menu = Menu::Animation,
                         .icon = "delete",
                         .run = deleteClip,
                         .enabled = hasClip});
    context.actions.add(
        {.id = "frame.add",
         .text = ClipTransport::tr("Add Selected Tiles as Frames"),
         .menu = Menu::Animation,
         .group = 10,
         .icon = "frame-add",
         .keys = {"Alt+N"},
         .run = [&editor] { editor.appendSelectedTiles(); },
         .enabled = [&workspace,
                     hasClip] { return hasClip() && !workspace.selectedTiles->empty(); }});

    EditRouter& router = context.editRouter;
    router.handle(view, EditCommand::Delete, [&editor] { editor.removeSelectedFrames(); });
    router.handle(view, EditCommand::SelectNone, [&editor] { editor.selectedFrames.set({}); });
    router.handle(view, EditCommand::SelectAll,
                  [&editor] { editor.selectRange(0, editor.clip().frames.size()); });
}

void addTransportActions(EditorContext& context, ClipEditor& editor, ClipTransport& transport,
                         QWidget* view) {
    const auto add = [&](const QString& id, const QString& text, const QString& icon,
                         const QStringList& keys, std::function<void()> run) {
        return context.actions.add(
            {.id = id,
             .text = text,
             .menu = Menu::Animation,
             .group = 20,
             .icon = icon,
             .keys = keys,
             .scope = view,
             .run =
                 [&context, view, run = std::move(run)] {
                     context.shell.showPanel("timeline");
                     view->setFocus();
                     run();
                 },
             .enabled = [&editor] { return !editor.clip().frames.empty(); }});
    };
    const auto pausing = [&transport](auto move) {
        return [&transport, move] {
            transport.setPlaying(false);
            move();
        };
    };
    QAction* play =
        add("timeline.play", ClipTransport::tr("Play or Pause Clip"), "play", {"Return", "Enter"},
            [&transport] { transport.setPlaying(!transport.isPlaying()); });
    QObject::connect(&transport, &ClipTransport::playingChanged, play, [play, &transport] {
        play->setIcon(themedIcon(transport.isPlaying() ? "pause" : "play"));
    });
    add("timeline.first", ClipTransport::tr("First Frame"), "to-start", {"Home"},
        pausing([&editor] { editor.goToFrame(0); }));
    add("timeline.previous", ClipTransport::tr("Previous Frame"), "step-back", {"Left"},
        pausing([&editor] { editor.step(-1); }));
    add("timeline.next", ClipTransport::tr("Next Frame"), "step-forward", {"Right"},
        pausing([&editor] { editor.step(1); }));
    add("timeline.last", ClipTransport::tr("Last Frame"), "to-end", {"End"},
        pausing([&editor] { editor.goToFrame(editor.clip().frames.size() - 1); }));
}

} // namespace tilestride::ui
