#include "core/solve/findings/search_request.h"

#include "core/solve/solve_level.h"

#include <utility>

namespace tilestride {
namespace {

using Answer = SearchRequest::Answer;

Answer unplayableFor(const Error& error) {
    return [error](SearchFindings& findings) { findings.unplayable = error; };
}

Answer answerStage(const LevelVersion& version) {
    auto built = buildStage(*version.project, *version.level);
    if (!built) {
        return unplayableFor(built.error());
    }
    return [stage = std::make_shared<const Stage>(std::move(*built))](SearchFindings& findings) {
        findings.stage = stage;
    };
}

Result<CourseResult> searchVersion(const LevelVersion& version, const Stage* stage,
                                   const SolveOptions& options) {
    if (stage) {
        return solveCourse(*stage, options);
    }
    return solveLevel(*version.project, *version.level, options).map([](SolveResult solved) {
        return CourseResult{std::move(solved)};
    });
}

Answer answerVerdict(const LevelVersion& version, const Stage* stage, const SolveOptions& options) {
    const auto start = std::chrono::steady_clock::now();
    auto found = searchVersion(version, stage, options);
    if (!found) {
        return unplayableFor(found.error());
    }
    return [result = std::make_shared<const CourseResult>(std::move(*found)),
            limit = std::chrono::round<std::chrono::seconds>(options.timeLimit),
            elapsed = std::chrono::steady_clock::now() - start](SearchFindings& findings) {
        findings.result = result;
        findings.timeGiven = limit;
        findings.timedOut = elapsed >= limit;
    };
}

} // namespace

SearchRequest::Work SearchRequest::work() const {
    return [asked = question, limit = timeLimit, of = version, stage = findings->stage,
            result = findings->result](const std::stop_token& stop) -> Answer {
        const SolveOptions options{.timeLimit = limit, .stop = stop, .threads = 1};
        switch (asked) {
        case Question::Stage:
            return answerStage(of);
        case Question::Verdict:
            return answerVerdict(of, stage.get(), options);
        case Question::Slack:
            return [slack = jumpSlack(*stage, result->moves, stop)](SearchFindings& known) {
                known.slack = slack;
            };
        case Question::Survey:
            break;
        }
        const std::string_view win = result ? result->moves : std::string_view{};
        return [survey = surveyCourse(*stage, options, win)](SearchFindings& known) {
            known.survey = survey;
        };
    };
}

void SearchRequest::giveUp(SearchFindings& known) {
    known.isGivenUp = true;
    if (!known.result) {
        known.result = std::make_shared<const CourseResult>();
    }
}

} // namespace tilestride
