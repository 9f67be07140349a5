#include "core/edit/ops/replay_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {
namespace {

const bool replayEditsRegistered = registerRandomEdits({
    {"add replay",
     [](const RandomDraft& draft) {
         addReplay(draft.project, draft.anyLevel(), "Run",
                   std::to_string(draft.dice.between(1, 90)) + " RJ\n");
     }},
    {"rename replay",
     [](const RandomDraft& draft) {
         renameReplay(draft.anyLevel(), 0, draft.dice.oneIn(2) ? "Run" : "<Best> & \"last\"");
     }},
    {"remove replay", [](const RandomDraft& draft) { removeReplay(draft.anyLevel(), 0); }},
});

} // namespace
} // namespace tilestride::test
