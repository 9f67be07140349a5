#include "ui/project/welcome/welcome_feature.h"

#include "core/edit/workspace.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/project/welcome/welcome_page.h"

namespace tilestride::ui {

void installWelcome(EditorContext& context) {
    auto* page = new WelcomePage(context);
    page->setProperty(Shell::fillsWindow, true);
    Shell& shell = context.shell;
    shell.addPage(page);
    const auto isShown = [&shell, page] { return shell.currentPage() == page; };
    context.actions.add(
        {.id = "file.welcome",
         .text = WelcomePage::tr("Welcome Page"),
         .menu = Menu::File,
         .group = 90,
         .icon = "home",
         .run = [&shell, page, isShown] { shell.showPage(isShown() ? nullptr : page); },
         .checked = isShown});
    listen(context.workspace.document.changed, page, [&shell, isShown] {
        if (isShown()) {
            shell.showPage(nullptr);
        }
    });
}

} // namespace tilestride::ui
