#include "ui/shell/manual/manual_feature.h"

#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/shell.h"
#include "ui/shell/manual/manual_window.h"

#include <QDir>
#include <QUrl>

namespace tilestride::ui {
namespace {

void openManual(Shell& shell) {
    auto* window = shell.mainWidget()->findChild<ManualWindow*>();
    if (!window) {
        const QString contents = QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                                 "/../share/doc/tilestride/README.md");
        if (!QFileInfo::exists(contents)) {
            shell.showError(
                ManualWindow::tr("The manual could not be opened."),
                {toPath(contents), {}, ManualWindow::tr("it is not installed").toStdString()});
            return;
        }
        window = new ManualWindow(QUrl::fromLocalFile(contents), shell.mainWidget());
    }
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace

void installManual(EditorContext& context) {
    context.actions.add({.id = "help.manual",
                         .text = ManualWindow::tr("Manual"),
                         .menu = Menu::Help,
                         .icon = "help",
                         .keys = {"F1"},
                         .run = [&context] { openManual(context.shell); }});
}

} // namespace tilestride::ui
