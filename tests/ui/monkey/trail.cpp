#include "tests/ui/monkey/trail.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <exception>

namespace tilestride::test {
namespace {

// Plain arrays, since a signal handler can be given nothing and may allocate nothing.
using TrailLine = std::array<char, 160>;
TrailLine trailHeading;
std::array<TrailLine, 40> trailLines;
std::size_t oldestTrailLine = 0;

constexpr std::array fatalSignals{SIGABRT, SIGSEGV, SIGFPE, SIGILL, SIGBUS};
std::array<struct sigaction, fatalSignals.size()> earlierHandlers;

void fillTrailLine(TrailLine& line, const QString& text) {
    qstrncpy(line.data(), text.toUtf8().left(line.size() - 2).append('\n').constData(),
             line.size());
}

void printTrailLine(const TrailLine& line) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, line.data(), strlen(line.data()));
}

void restoreEarlierHandlers() {
    for (std::size_t i = 0; i < fatalSignals.size(); ++i) {
        sigaction(fatalSignals[i], &earlierHandlers[i], nullptr);
    }
}

/// On return the fault happens again, and reaches the sanitizer or Qt Test.
void printTrailOnSignal(int /*signal*/) {
    Trail::print();
    restoreEarlierHandlers();
}

} // namespace

Trail::Trail(std::uint64_t seed) {
    fillTrailLine(trailHeading,
                  QString("Replay with: ./dev monkey 1 %1\nThe last events were:").arg(seed));
    trailLines = {};
    struct sigaction handler{};
    handler.sa_handler = printTrailOnSignal;
    handler.sa_flags = SA_ONSTACK;
    for (std::size_t i = 0; i < fatalSignals.size(); ++i) {
        sigaction(fatalSignals[i], &handler, &earlierHandlers[i]);
    }
}

Trail::~Trail() {
    restoreEarlierHandlers();
    if (std::uncaught_exceptions() > 0) {
        print();
    }
}

void Trail::add(const QString& event) {
    TrailLine& line = trailLines[oldestTrailLine];
    fillTrailLine(line, QString("%1 ").arg(++m_count, 6) + event);
    oldestTrailLine = (oldestTrailLine + 1) % trailLines.size();
    if (qEnvironmentVariableIsSet("MONKEY_VERBOSE")) {
        printTrailLine(line);
    }
}

void Trail::print() {
    printTrailLine(trailHeading);
    for (std::size_t i = 0; i < trailLines.size(); ++i) {
        printTrailLine(trailLines[(oldestTrailLine + i) % trailLines.size()]);
    }
}

} // namespace tilestride::test
