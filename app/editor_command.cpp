#include "app/editor_command.h"

#include "ui/project/recovery/recovery_feature.h"
#include "ui/shell/appearance_actions.h"
#include "ui/shell/main_window.h"

#include <QApplication>

namespace tilestride::app {

int runEditor(int argc, char** argv, const std::optional<std::filesystem::path>& file) {
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(TILESTRIDE_VERSION);
    QApplication::setDesktopFileName("app.tilestride.Tilestride");
    ui::applyTheme(ui::chosenTheme(QSettings()));

    ui::MainWindow window;
    ui::FileController& files = window.context().files;
    const LevelInfo usual;
    files.startNew(usual.size, usual.cellSize);
    window.show();
    if (!file || !files.open(*file)) {
        window.context().actions.find("file.welcome")->trigger();
    }
    ui::offerRecovery(window.context());
    return QApplication::exec();
}

} // namespace tilestride::app
