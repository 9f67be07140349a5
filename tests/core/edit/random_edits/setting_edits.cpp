#include "core/edit/ops/setting_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {
namespace {

const bool settingEditsRegistered = registerRandomEdits({
    {"set or clear a play setting",
     [](const RandomDraft& draft) {
         Properties& settings =
             draft.dice.oneIn(2) ? draft.project.settings : draft.anyLevel().settings;
         if (hasSetting(settings, "gravity") && draft.dice.oneIn(2)) {
             clearSetting(settings, "gravity");
         } else {
             setSetting(settings, "gravity", {draft.dice.between(1, 16) / 8.0});
         }
     }},
});

} // namespace
} // namespace tilestride::test
