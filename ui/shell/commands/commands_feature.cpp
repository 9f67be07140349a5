#include "ui/shell/commands/commands_feature.h"

#include "ui/kit/context/shell.h"
#include "ui/shell/commands/command_palette.h"
#include "ui/shell/commands/shortcuts_dialog.h"

namespace tilestride::ui {
namespace {

void openPalette(EditorContext& context) {
    auto* palette = new CommandPalette(context);
    palette->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(palette, &QDialog::accepted, [&context, palette] {
        if (const auto command = palette->choice()) {
            QMetaObject::invokeMethod(context.shell.mainWidget(), command, Qt::QueuedConnection);
        }
    });
    palette->show();
}

} // namespace

void installCommands(EditorContext& context) {
    context.actions.add({.id = "help.palette",
                         .text = CommandPalette::tr("Find a Command…"),
                         .menu = Menu::Help,
                         .icon = "command",
                         .keys = {"Ctrl+Shift+P"},
                         .run = [&context] { openPalette(context); }});
    context.actions.add(
        {.id = "help.shortcuts",
         .text = CommandPalette::tr("Keyboard Shortcuts…"),
         .menu = Menu::Help,
         .icon = "keyboard",
         .run = [&context] {
             ShortcutsDialog(context.actions, context.settings, context.shell.mainWidget()).exec();
         }});
    const auto loadKeys = [&context] { KeyBindings(context.actions, context.settings).load(); };
    QObject::connect(&context.actions, &ActionTable::entriesChanged, loadKeys);
    loadKeys();
}

} // namespace tilestride::ui
