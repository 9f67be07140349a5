#include "app/editor_command.h"

#include "core/edit/ops/project_ops.h"
#include "ui/shell/main_window.h"
#include "ui/theme/theme.h"

#include <QApplication>

namespace tilestride::app {

int runEditor(int argc, char** argv, const std::optional<std::filesystem::path>& /*file*/) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Tilestride");
    QApplication::setApplicationName("Tilestride");
    ui::applyTheme(ui::Theme::Dark);
    ui::MainWindow window;
    Document& document = window.context().workspace.document;
    document.reset(makeProject(document.ids(), "Untitled", {40, 20}, {16, 16}));
    window.show();
    return QApplication::exec();
}

} // namespace tilestride::app
