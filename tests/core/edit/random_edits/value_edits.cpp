#include "core/edit/ops/layer_ops.h"
#include "core/edit/ops/value_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {
namespace {

const bool valueEditsRegistered = registerRandomEdits({
    {"add and paint value",
     [](const RandomDraft& draft) {
         Level& level = draft.anyLevel();
         LayerId id = draft.anyLayer<ValueLayer>(level);
         if (!id) {
             id = draft.ids.next<LayerId>();
             addLayer(level, makeLayer(id, "Values", ValueLayer{}));
         }
         const Rect cells = Rect::at(draft.dice.pointIn({0, 0, 8, 8}), {3, 2})
                                .intersected(paintableCells(level, *findLayer(level, id)));
         ValueLayer& layer = *editValues(level, id);
         layer.values.fill(Region(cells), addValue(layer));
     }},
    {"remove value",
     [](const RandomDraft& draft) {
         Level& level = draft.anyLevel();
         if (ValueLayer* layer = editValues(level, draft.anyLayer<ValueLayer>(level))) {
             removeValue(*layer, static_cast<std::uint32_t>(draft.dice.between(1, 2)));
         }
     }},
});

} // namespace
} // namespace tilestride::test
