#include "ui/play/reach/reach_feature.h"

#include "core/tools/tool_box.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/shell.h"
#include "ui/play/reach/level_checker.h"
#include "ui/play/reach/overlay/reach_painter.h"
#include "ui/play/reach/reach_actions.h"
#include "ui/play/reach/verdict_badge.h"

namespace tilestride::ui {
namespace {

void paintFindings(QPainter& painter, EditorContext& context, const LevelChecker& checker) {
    const SearchFindings* findings = checker.findings();
    if (!findings || !findings->stage) {
        return;
    }
    const ReachOptions& options = checker.options();
    const CourseResult* result = checker.result();
    const auto& pointer = context.tools.pointer();
    const auto arcs = options.arcs && pointer ? jumpArcs(*findings->stage, pointer->position)
                                              : std::vector<JumpArc>();
    ReachPicture picture{.arcs = arcs};
    if (result && result->closest) {
        picture.closest = &*result->closest;
    }
    if (options.overlay && findings->survey) {
        picture.survey = &*findings->survey;
    }
    if (options.overlay && result && findings->slack) {
        picture.slack = *findings->slack;
    }
    paintReach(painter, context.canvas, context.canvas.viewport().transform(), picture);
}

} // namespace

void installReach(EditorContext& context, PlayHost& host, LevelVerdicts& verdicts) {
    auto* checker = new LevelChecker(context.workspace, verdicts, context.shell.mainWidget());
    addReachActions(context, *checker, host);
    QObject::connect(checker, &LevelChecker::changed, &context.actions, [&context] {
        context.actions.refresh();
        context.canvas.updateMarks();
    });
    QObject::connect(checker, &LevelChecker::failed, checker, [&context](const Error& error) {
        context.shell.showMessage(
            LevelChecker::tr("A search of a level was given up: %1").arg(toQt(error.message())));
    });
    context.canvas.addDecoration(
        [&context, checker](QPainter& painter, OverlayPainter&, const Level&) {
            paintFindings(painter, context, *checker);
        });
    auto* badge = new VerdictBadge(*checker, context.actions);
    context.shell.addAboveLevel(badge);
    badge->follow();
}

} // namespace tilestride::ui
