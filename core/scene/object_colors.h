#pragma once

#include "core/model/project.h"

namespace tilestride {

/// The colours by which the editor tells the shapes of an object layer apart.
class ObjectColors {
public:
    ObjectColors(const Project& project, const Level& level, const Layer& layer)
        : m_project(project), m_level(level), m_layer(layer) {}

    /// `own` if that is not the default. Otherwise the class's or the layer's, if one has been
    /// chosen; failing that, one that follows from the class's name or the layer's place.
    Color of(const Entity& entity, Color own) const;
    Color ofLayer() const;

private:
    const Project& m_project;
    const Level& m_level;
    const Layer& m_layer;
    mutable std::optional<Color> m_ofLayer;
};

Color automaticClassColor(std::string_view className);

} // namespace tilestride
