#include "ui/animation/timeline/clip_preview.h"
#include "ui/animation/timeline/commands/timeline_actions.h"
#include "ui/animation/timeline/timeline_view.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/shell.h"
#include "ui/kit/theme/icons.h"

namespace tilestride::ui {

void addTransportActions(const TimelineParts& parts) {
    EditorContext& context = parts.context;
    ClipEditor& editor = parts.editor;
    ClipTransport& transport = parts.transport;
    QWidget* view = parts.view;
    const auto add = [&](const QString& id, const QString& text, const QString& icon,
                         const QStringList& keys, std::function<void()> run) {
        return context.actions.add(
            {.id = id,
             .text = text,
             .menu = Menu::Animation,
             .group = 20,
             .submenu = ClipTransport::tr("Playback"),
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
    parts.preview->addAction(play);
    QObject::connect(&transport, &ClipTransport::playingChanged, play, [play, &transport] {
        play->setIcon(themedIcon(transport.isPlaying() ? "pause" : "play"));
    });
    add("timeline.first", ClipTransport::tr("First Frame"), "to-start", {"Home"},
        pausing([&editor] { editor.goToFrame(0); }));
    add("timeline.previous", ClipTransport::tr("Previous Frame"), "step-back", {"Left"},
        pausing([&editor] { editor.step(-1); }));
    add("timeline.next", ClipTransport::tr("Next Frame"), "step-forward", {"Right"},
        pausing([&editor] { editor.step(1); }));
    add("timeline.selectPrevious", ClipTransport::tr("Select to Previous Frame"), {},
        {"Shift+Left"}, pausing([&editor] { editor.stepSelecting(-1); }));
    add("timeline.selectNext", ClipTransport::tr("Select to Next Frame"), {}, {"Shift+Right"},
        pausing([&editor] { editor.stepSelecting(1); }));
    add("timeline.last", ClipTransport::tr("Last Frame"), "to-end", {"End"},
        pausing([&editor] { editor.goToFrame(editor.clip().frames.size() - 1); }));
}

} // namespace tilestride::ui
