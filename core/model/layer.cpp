#include "core/model/layer.h"

namespace tilestride {

bool operator==(const GroupLayer& a, const GroupLayer& b) {
    return a.layers == b.layers;
}

LayerStyle LayerStyle::within(const LayerStyle& group) const {
    return {visible && group.visible, locked || group.locked, opacity * group.opacity,
            tint * group.tint,        offset + group.offset,  parallax * group.parallax};
}

void makeOwn(Layer& layer) {
    layer.definition = {};
    if (auto* rules = layer.as<RuleLayer>()) {
        std::vector<Layer> planes = std::move(rules->planes);
        for (std::size_t index = 0; index < planes.size(); ++index) {
            planes[index].name = layer.name + ' ' + std::to_string(index + 1);
        }
        if (planes.size() == 1 && planes[0].style == LayerStyle{}) {
            layer.content = std::move(planes[0].content);
        } else {
            layer.content =
                planes.empty() ? LayerContent(TileLayer{}) : GroupLayer{std::move(planes)};
        }
    } else if (auto* group = layer.as<GroupLayer>()) {
        std::ranges::for_each(group->layers, makeOwn);
    }
}

Layer makeLayer(LayerId id, std::string name, LayerContent content) {
    Layer layer;
    layer.id = id;
    layer.name = std::move(name);
    layer.content = std::move(content);
    return layer;
}

} // namespace tilestride
