#include "core/scene/object_colors.h"

#include "core/base/hash.h"
#include "core/model/components.h"

#include <numeric>

namespace tilestride {
namespace {

/// Neighbours in the list differ most. All show on light art and on dark.
constexpr std::array<Color, 12> distinctColors{{{255, 96, 96},
                                                {64, 200, 255},
                                                {255, 200, 48},
                                                {200, 120, 255},
                                                {72, 224, 136},
                                                {255, 144, 56},
                                                {112, 136, 255},
                                                {255, 120, 200},
                                                {184, 224, 64},
                                                {48, 216, 208},
                                                {216, 168, 128},
                                                {240, 240, 240}}};

} // namespace

Color ObjectColors::of(const Entity& entity, Color own) const {
    static const Value unset = findFieldType(component::shape, field::color.name)->defaultValue;
    if (own != *unset.as<Color>()) {
        return own;
    }
    if (entity.className.empty()) {
        return ofLayer();
    }
    const auto type = std::ranges::find(m_project.classTypes, entity.className, &ClassType::name);
    const auto chosen = type != m_project.classTypes.end() ? type->color : std::nullopt;
    return chosen.value_or(
        m_layer.as<ObjectLayer>()->color.value_or(automaticClassColor(entity.className)));
}

Color ObjectColors::ofLayer() const {
    if (!m_ofLayer) {
        std::size_t below = 0;
        for (const PlacedLayer& placed : placedLayers(m_level)) {
            if (placed.layer == &m_layer) {
                break;
            }
            below += placed.layer->as<ObjectLayer>() ? 1 : 0;
        }
        m_ofLayer = m_layer.as<ObjectLayer>()->color.value_or(
            distinctColors.at(below % distinctColors.size()));
    }
    return *m_ofLayer;
}

Color automaticClassColor(std::string_view className) {
    const auto addByte = [](std::uint64_t hash, unsigned char byte) { return mixHash(hash, byte); };
    const auto hash = std::accumulate(className.begin(), className.end(), std::uint64_t{}, addByte);
    // A mix of two, so that classes seldom have the very same.
    const Color first = distinctColors.at(hash % distinctColors.size());
    const Color second = distinctColors.at((hash >> 32U) % distinctColors.size());
    const auto mix = [](int a, int b) { return static_cast<std::uint8_t>((2 * a + b) / 3); };
    return {mix(first.red, second.red), mix(first.green, second.green),
            mix(first.blue, second.blue)};
}

} // namespace tilestride
