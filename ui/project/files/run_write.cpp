#include "ui/project/files/run_write.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/context/file_dialogs.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace tilestride::ui {

WriteLog userWriteLog() {
    return WriteLog(toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) /
                    "written");
}

bool confirmReplacing(QWidget* parent, const Error& refusal) {
    const QString question = QCoreApplication::translate("runWrite", "Replace “%1”?\n\n%2.")
                                 .arg(toQt(refusal.file.filename()), toQt(refusal.message()));
    return confirmReplacingFile(parent, question);
}

} // namespace tilestride::ui
