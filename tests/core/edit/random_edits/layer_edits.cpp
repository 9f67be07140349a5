#include "core/edit/ops/layer_merge.h"
#include "core/edit/ops/layer_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {
namespace {

/// Wraps an edit of one layer, of any kind, in any level.
auto onAnyLayer(void (*edit)(const RandomDraft&, Level&, LayerId)) {
    return [edit](const RandomDraft& draft) {
        Level& level = draft.anyLevel();
        if (const auto layers = placedLayers(level); !layers.empty()) {
            edit(draft, level, draft.dice.pick(layers).layer->id);
        }
    };
}

const bool layerEditsRegistered = registerRandomEdits({
    {"add layer",
     [](const RandomDraft& draft) {
         const std::array<LayerContent, 4> kinds{TileLayer{}, ObjectLayer{}, ImageLayer{},
                                                 GroupLayer{}};
         addLayer(draft.anyLevel(),
                  makeLayer(draft.ids.next<LayerId>(), "Layer", draft.dice.pick(kinds)));
     }},
    {"remove layer",
     onAnyLayer([](const RandomDraft&, Level& level, LayerId id) { removeLayer(level, id); })},
    {"duplicate layer", onAnyLayer([](const RandomDraft& draft, Level& level, LayerId id) {
         duplicateLayer(level, id, draft.ids);
     })},
    {"merge layer", onAnyLayer([](const RandomDraft& draft, Level& level, LayerId id) {
         mergeLayerDown(draft.project, level, id);
     })},
    {"move layer", onAnyLayer([](const RandomDraft& draft, Level& level, LayerId id) {
         const LayerId group = draft.anyLayer<GroupLayer>(level);
         moveLayer(level, id, {group, static_cast<std::size_t>(draft.dice.between(0, 3))});
     })},
    {"style layer", onAnyLayer([](const RandomDraft& draft, Level& level, LayerId id) {
         LayerStyle& style = editLayer(level, id)->style;
         style.opacity = draft.dice.between(1, 4) / 4.0;
         style.offset.x = 16 * draft.dice.between(0, 1);
     })},
});

} // namespace
} // namespace tilestride::test
