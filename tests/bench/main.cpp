#include "ui/kit/theme/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <iostream>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Nothing may reach the user's own settings.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tilestride-benchmarks");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        // The offscreen platform says this of every window.
        if (!message.contains("propagateSizeHints")) {
            std::cerr << message.toStdString() << '\n';
        }
    });
    tilestride::ui::applyTheme(tilestride::ui::Theme::Dark);

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 1;
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
