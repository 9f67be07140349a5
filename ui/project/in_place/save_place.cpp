#include "ui/project/in_place/save_place.h"

#include "core/io/file/folders.h"
#include "core/io/in_place/in_place_storage.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/shell.h"
#include "ui/project/files/file_controller.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace tilestride::ui {

SavePlace chooseSavePlace(EditorContext& context, const std::filesystem::path& project) {
    constexpr const char* key = "files/savedInPlace";
    const QStringList agreed = context.settings.value(key).toStringList();
    if (agreed.contains(toQt(project)) || isTaken(sidecarOf(project))) {
        return SavePlace::TheirFiles;
    }
    QMessageBox question(QMessageBox::Question, FileController::tr("Save"), {}, QMessageBox::Cancel,
                         context.shell.mainWidget());
    question.setTextFormat(Qt::PlainText);
    question.setText(
        FileController::tr("Save back to the files of “%1”?").arg(toQt(project.filename())));
    question.setInformativeText(FileController::tr(
        "Only what you edit changes in them, and your team can go on with its own editor. What "
        "they cannot hold goes into one more file beside them."));
    QPushButton* back =
        question.addButton(FileController::tr("&Save to These Files"), QMessageBox::AcceptRole);
    const QPushButton* own = question.addButton(FileController::tr("&Make a Tilestride Project…"),
                                                QMessageBox::ActionRole);
    question.setDefaultButton(back);
    question.exec();
    if (question.clickedButton() != back) {
        return question.clickedButton() == own ? SavePlace::OwnProject : SavePlace::Cancelled;
    }
    context.settings.setValue(key, agreed + QStringList{toQt(project)});
    return SavePlace::TheirFiles;
}

} // namespace tilestride::ui
