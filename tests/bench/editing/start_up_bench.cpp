#include "tests/bench/support/full_hd_editor.h"
#include "tests/support/paths.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/project_file.h"

#include <QProcess>

#include <benchmark/benchmark.h>

namespace tilestride::test {
namespace {

/// Budget: 400 ms from starting the real program until the sample is on screen. Qt's offscreen
/// platform draws the frames, and Qt's log of painting tells when the canvas has had its first.
void startOnSample(benchmark::State& state) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    for ([[maybe_unused]] auto step : state) {
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.setReadChannel(QProcess::StandardError);
        editor.start(ui::toQt(buildPath("bin/tilestride")), {ui::toQt(ui::sampleFiles().at(0))});
        QByteArray log;
        const auto isOnScreen = [&] {
            const qsizetype drawn = log.lastIndexOf("name=\"canvas\") at");
            return drawn >= 0 && log.indexOf("Flushing", drawn) >= 0;
        };
        while (!isOnScreen() && editor.waitForReadyRead(5000)) {
            log += editor.readAll();
        }
        if (!isOnScreen()) {
            state.SkipWithError("The canvas was never drawn");
        }
        state.PauseTiming();
        editor.kill();
        editor.waitForFinished();
        state.ResumeTiming();
    }
}

BENCHMARK(startOnSample)->Unit(benchmark::kMillisecond)->Iterations(5)->UseRealTime();

} // namespace
} // namespace tilestride::test
