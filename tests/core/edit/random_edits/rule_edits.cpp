#include "core/edit/ops/shared_layer_ops.h"
#include "core/rules/retiling.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/ruled_project.h"

namespace tilestride::test {
namespace {

const bool ruleEditsRegistered = registerRandomEdits({
    {"add rule",
     [](const RandomDraft& draft) {
         const Project before = draft.project;
         const Level& level = draft.dice.pick(before.levels);
         if (const LayerId values = draft.anyLayer<ValueLayer>(level)) {
             addGroupsFor(draft.project, level.id, values, {{.rules = {randomRule(draft.dice)}}},
                          draft.ids);
             followEdit(before, draft.project);
         }
     }},
    {"share layer",
     [](const RandomDraft& draft) {
         const Level level = draft.dice.pick(draft.project.levels);
         shareLayer(draft.project, level.id, draft.anyLayer<TileLayer>(level), draft.ids);
     }},
    {"stop sharing",
     [](const RandomDraft& draft) {
         if (!draft.project.layerDefinitions.empty()) {
             stopSharing(draft.project, draft.dice.pick(draft.project.layerDefinitions).id);
         }
     }},
});

} // namespace
} // namespace tilestride::test
