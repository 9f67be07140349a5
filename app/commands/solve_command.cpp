#include "app/commands/solve_command.h"

#include "core/solve/solve_level.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tilestride::app {
namespace {

const char* verdictName(Verdict verdict) {
    if (verdict == Verdict::Unknown) {
        return "unknown";
    }
    return verdict == Verdict::Beatable ? "beatable" : "impossible";
}

std::string verdictLine(const Level& level, const SolveResult& result) {
    using Line = nlohmann::ordered_json;
    const Line line{
        {"level", level.name},
        {"verdict", verdictName(result.verdict)},
        {"solution", result.verdict == Verdict::Beatable ? Line(result.moves) : Line()}};
    return line.dump(-1, ' ', false, Line::error_handler_t::replace) + '\n';
}

} // namespace

Outcome runSolve(const SolveArguments& arguments) {
    const auto input = openInput(arguments);
    if (!input) {
        return failure(input.error());
    }
    if (const auto first = oneLevel(*input, arguments.input); !first) {
        return failure(first.error());
    }
    const SolveOptions options{.timeLimit = std::chrono::duration<double>(arguments.seconds)};
    ExitStatus status = ExitStatus::Fine;
    for (const Level& level : input->project.levels) {
        if (input->level.value_or(level.id) != level.id) {
            continue;
        }
        const auto attempt = solveLevel(input->project, level, options);
        if (!attempt) {
            reportError(
                {arguments.input, fmt::format("level \"{}\"", level.name), attempt.error().cause});
        }
        const SolveResult result = attempt.value_or(SolveResult{});
        if (const auto printed = printResult(verdictLine(level, result)); !printed) {
            return failure(printed.error());
        }
        if (result.verdict != Verdict::Beatable) {
            status = ExitStatus::Finding;
        }
    }
    return status;
}

} // namespace tilestride::app
