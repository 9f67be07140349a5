#include "ui/play/reach/verdict_words.h"

#include "core/play/platformer/inputs_file.h"
#include "core/play/tick_clock.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace tilestride::ui {
namespace {

class Wording {
    Q_DECLARE_TR_FUNCTIONS(VerdictBadge)
    using Tone = VerdictWords::Tone;

public:
    static VerdictWords describe(const SearchFindings& findings) {
        if (findings.unplayable) {
            return {"spawn", tr("No spawn"),
                    tr("Place a player spawn and a goal to see if the level can be beaten.")};
        }
        if (findings.wantsSearchOf(findings.timeAllowed)) {
            const bool isLonger = findings.timeAllowed > SearchFindings::usualTime;
            return {"search", tr("Checking…"),
                    isLonger ? tr("Searching for up to %1.").arg(span(findings.timeAllowed)) : ""};
        }
        const CourseResult& result = *findings.result;
        if (result.verdict == Verdict::Beatable) {
            return {"check", tr("Beatable"), win(result) + tightestJump(findings), Tone::Good};
        }
        const bool isProved = result.verdict == Verdict::Impossible;
        if (isProved && !result.closest) {
            return {"goal", tr("No goal"),
                    tr("Place a goal, or choose the level that a door leads to.")};
        }
        QString detail = isProved ? tr("Every move was tried.") : whyUnknown(findings);
        if (result.closest) {
            detail += " " + shortfall(*result.closest);
        }
        return isProved ? VerdictWords{"error", tr("Impossible"), detail, Tone::Bad}
                        : VerdictWords{"help", tr("Unknown"), detail, Tone::Warning};
    }

private:
    static QString span(std::chrono::seconds time) {
        const auto minutes = std::chrono::floor<std::chrono::minutes>(time);
        return minutes == time ? tr("%L1 min").arg(minutes.count()) : tr("%L1 s").arg(time.count());
    }

    static QString win(const CourseResult& result) {
        double ticks = 0;
        for (const InputSpan& held : parseInputs(result.moves).value_or(std::vector<InputSpan>())) {
            ticks += static_cast<double>(held.ticks);
        }
        return tr("A run wins in %L1 s.").arg(ticks / ticksPerSecond, 0, 'f', 1);
    }

    static QString tightestJump(const SearchFindings& findings) {
        if (!findings.slack || findings.slack->empty()) {
            return {};
        }
        const JumpSlack& jump = *std::ranges::min_element(*findings.slack, {}, &JumpSlack::window);
        if (jump.isFramePerfect()) {
            return " " + tr("One of its jumps is frame-perfect.");
        }
        return jump.isOpenEnded()
                   ? QString()
                   : " " + tr("Its tightest jump has a window of %L1 ticks.").arg(jump.window());
    }

    static QString whyUnknown(const SearchFindings& findings) {
        if (findings.isGivenUp) {
            return tr("The search had to be given up.");
        }
        return findings.timedOut ? tr("No way was found in %1.").arg(span(findings.timeGiven))
                                 : tr("No way was found, but there are too many to try them all.");
    }

    static QString shortfall(const Approach& closest) {
        const RectF& player = closest.player;
        const RectF& goal = closest.goal;
        const double across = std::max({goal.x - player.right(), player.x - goal.right(), 0.0});
        const double down = std::max({goal.y - player.bottom(), player.y - goal.bottom(), 0.0});
        return tr("The closest run ends %L1 px short.").arg(std::hypot(across, down), 0, 'f', 0);
    }
};

} // namespace

VerdictWords describeFindings(const SearchFindings& findings) {
    return Wording::describe(findings);
}

} // namespace tilestride::ui
