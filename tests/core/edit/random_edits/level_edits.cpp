#include "core/edit/ops/frame_ops.h"
#include "core/edit/ops/level_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {
namespace {

const bool levelEditsRegistered = registerRandomEdits({
    {"add level beside",
     [](const RandomDraft& draft) {
         addLevelBeside(draft.project, draft.anyLevel().id, draft.ids);
     }},
    {"duplicate level",
     [](const RandomDraft& draft) {
         duplicateLevel(draft.project, draft.anyLevel().id, draft.ids);
     }},
    {"move level",
     [](const RandomDraft& draft) {
         moveLevel(draft.project, draft.anyLevel().id, draft.dice.between(-2, 2));
     }},
    {"put level into a folder",
     [](const RandomDraft& draft) {
         arrangeLevels(draft.project, {draft.anyLevel().id}, "A/B", draft.anyLevel().id);
     }},
    {"reframe level",
     [](const RandomDraft& draft) {
         Level& level = draft.anyLevel();
         const Point origin = draft.dice.pointIn({-4, -4, 8, 8});
         reframeLevel(level, Rect::at(origin, {draft.dice.between(30, 50), 20}));
     }},
    {"toggle bounds",
     [](const RandomDraft& draft) {
         Level& level = draft.anyLevel();
         setUnbounded(level, !level.unbounded);
     }},
});

} // namespace
} // namespace tilestride::test
