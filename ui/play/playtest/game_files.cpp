#include "ui/play/playtest/game_files.h"

#include "core/edit/workspace.h"
#include "core/io/file/game_folder.h"
#include "core/io/formats/formats.h"
#include "core/io/records/records_file.h"
#include "core/io/screens/screen_files.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/project_file.h"
#include "ui/kit/context/shell.h"
#include "ui/project/files/file_controller.h"

#include <QDir>
#include <QMessageBox>
#include <QStandardPaths>

namespace tilestride::ui {
namespace {

struct GameFiles {
    Q_DECLARE_TR_FUNCTIONS(GameFiles)
};

std::filesystem::path recordsFile() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) /
           "records.json";
}

} // namespace

ScreenDefinitions projectScreens(EditorContext& context) {
    if (context.files.path().empty()) {
        return builtInScreens();
    }
    Warnings warnings;
    ScreenDefinitions screens = loadScreens(gameFolderOf(context.files.path()), warnings);
    context.shell.showWarnings(
        GameFiles::tr("Built-in screens take the place of those that cannot be read."), warnings);
    return screens;
}

void copyScreensIntoProject(EditorContext& context) {
    if (context.files.path().empty() && !context.files.save()) {
        return;
    }
    const auto folder = writeBuiltInScreens(gameFolderOf(context.files.path()));
    if (!folder) {
        context.shell.showError(GameFiles::tr("The screens could not be copied."), folder.error());
        return;
    }
    auto* box = new QMessageBox(
        QMessageBox::Information, GameFiles::tr("Screens"),
        GameFiles::tr("The menus and the HUD are in\n%1\n\nChange them in a text editor, and play "
                      "again. Files that were there already are as they were.")
            .arg(toQt(*folder)),
        QMessageBox::Ok, context.shell.mainWidget());
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

std::vector<Project> otherPacks(EditorContext& context) {
    std::vector<std::filesystem::path> files = sampleFiles();
    const QDir own(toQt(recordsFile().parent_path() / "packs"));
    for (const QFileInfo& file : own.entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const std::filesystem::path path = toPath(file.filePath());
        if (builtInFormats().hasReadableEnding(path)) {
            files.push_back(path);
        }
    }
    const Project& edited = context.workspace.project();
    std::vector<Project> packs;
    for (const std::filesystem::path& file : files) {
        auto opened = openFile(file);
        if (!opened) {
            context.shell.showMessage(GameFiles::tr("A level pack cannot be read: %1")
                                          .arg(toQt(opened.error().message())));
        } else if (const Project& pack = opened->project; pack.name != edited.name ||
                                                          pack.levels.empty() ||
                                                          !edited.levels.find(pack.levels[0].id)) {
            packs.push_back(std::move(opened->project));
        }
    }
    return packs;
}

// High scores are not worth a dialog in the way of every play-test.

Records userRecords(EditorContext& context) {
    auto records = loadRecords(recordsFile());
    if (!records) {
        context.shell.showMessage(GameFiles::tr("The high scores cannot be read: %1")
                                      .arg(toQt(records.error().message())));
    }
    return std::move(records).value_or(Records{});
}

void saveUserRecords(EditorContext& context, const Records& records) {
    if (const auto saved = saveRecords(recordsFile(), records); !saved) {
        context.shell.showMessage(GameFiles::tr("The high scores cannot be saved: %1")
                                      .arg(toQt(saved.error().message())));
    }
}

} // namespace tilestride::ui
