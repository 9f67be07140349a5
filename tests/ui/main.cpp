#include "tests/support/test_suite.h"
#include "ui/kit/theme/theme.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Nothing may reach the user's own settings, and tests that run at once must not share any.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tilestride-tests");
    tilestride::ui::applyTheme(tilestride::ui::Theme::Dark);
    return tilestride::test::runTests(QApplication::arguments());
}
