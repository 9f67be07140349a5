#include "core/model/layer.h"

namespace tilestride {

bool operator==(const GroupLayer& a, const GroupLayer& b) {
    return a.layers == b.layers;
}

LayerStyle LayerStyle::within(const LayerStyle& group) const {
    return {visible && group.visible, locked || group.locked, opacity * group.opacity,
            tint * group.tint,        offset + group.offset,  parallax * group.parallax};
}

Layer makeLayer(LayerId id, std::string name, LayerContent content) {
    Layer layer;
    layer.id = id;
    layer.name = std::move(name);
    layer.content = std::move(content);
    return layer;
}

} // namespace tilestride
