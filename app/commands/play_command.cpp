#include "app/commands/play_command.h"

#include "core/io/file/file_io.h"
#include "core/play/platformer/trace.h"

namespace tilestride::app {
namespace {

Result<Trace> playFile(const Project& project, const Level& level, const PlayArguments& arguments) {
    return readFile(arguments.inputs).and_then([&](const std::string& inputs) {
        return playInputs(project, level, inputs).map_error([&](Error error) {
            error.file = error.place.empty() ? arguments.input : arguments.inputs;
            return error;
        });
    });
}

} // namespace

Outcome runPlay(const PlayArguments& arguments) {
    const auto trace = openInput(arguments).and_then([&](const CommandInput& input) {
        return oneLevel(input, arguments.input).and_then([&](const Level* level) {
            return playFile(input.project, *level, arguments);
        });
    });
    if (!trace) {
        return failure(trace.error());
    }
    if (const auto printed = printResult(trace->csv); !printed) {
        return failure(printed.error());
    }
    if (arguments.expectWin && !trace->won) {
        reportError({arguments.inputs, {}, "the inputs end before the player wins"});
        return ExitStatus::Finding;
    }
    return ExitStatus::Fine;
}

} // namespace tilestride::app
