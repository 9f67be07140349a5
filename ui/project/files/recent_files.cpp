#include "ui/project/files/recent_files.h"

#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/shell.h"
#include "ui/project/files/file_controller.h"

#include <QMenu>
#include <QSettings>

namespace tilestride::ui {
namespace {

constexpr const char* recentFilesKey = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

void noteRecentFile(QSettings& settings, const QString& file) {
    if (!file.isEmpty()) {
        QStringList files = recentFiles(settings);
        files.removeAll(file);
        files.prepend(file);
        settings.setValue(recentFilesKey, files.mid(0, mostRecentFiles));
    }
}

void fillRecentMenu(QMenu& menu, EditorContext& context) {
    menu.clear();
    for (const QString& file : recentFiles(context.settings)) {
        menu.addAction(withoutMnemonics(file),
                       [&context, file] { context.files.switchTo(toPath(file)); });
    }
    menu.addSeparator();
    menu.addAction(FileController::tr("Clear the List"),
                   [&context] { context.settings.remove(recentFilesKey); });
}

} // namespace

QStringList recentFiles(const QSettings& settings) {
    return settings.value(recentFilesKey).toStringList();
}

void installRecentFiles(EditorContext& context) {
    auto* menu = new QMenu(context.shell.mainWidget());
    QObject::connect(menu, &QMenu::aboutToShow,
                     [menu, &context] { fillRecentMenu(*menu, context); });
    QAction* action = context.actions.add(
        {.id = "file.recent", .text = FileController::tr("Open Recent"), .menu = Menu::File});
    action->setMenu(menu);

    const auto note = [&context](const std::filesystem::path& file) {
        noteRecentFile(context.settings, toQt(file));
    };
    QObject::connect(&context.files, &FileController::opened, menu, note);
    for (const auto signal : {&FileController::saved, &FileController::moved}) {
        QObject::connect(&context.files, signal, menu,
                         [&context, note] { note(context.files.path()); });
    }
}

} // namespace tilestride::ui
