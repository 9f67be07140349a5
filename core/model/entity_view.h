#pragma once

#include "core/base/transform.h"
#include "core/model/components.h"

namespace tilestride {

struct Project;

/// Where an entity is, in its layer's pixels.
struct Placement {
    Vec2 position;
    /// Of the shape, from the pivot, before scale and rotation.
    RectF box;
    Vec2 scale{1, 1};
    double rotation = 0;

    /// From the pixels of `box` and of a polygon's points to the layer's.
    Transform transform() const;
    RectF bounds() const { return transform().mapBounds(box); }

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// Reads an entity's effective values: its own fields, else its prefab's, else the defaults.
class EntityView {
public:
    EntityView(const Entity& entity, const Prefab* prefab) : m_entity(&entity), m_prefab(prefab) {}
    EntityView(const Project& project, const Entity& entity);

    const Entity& entity() const { return *m_entity; }
    const Prefab* prefab() const { return m_prefab; }

    bool has(std::string_view component) const;
    /// Null only for a field that is neither set nor known. A known field always has its own type.
    const Value* find(std::string_view component, std::string_view name) const;
    template <class T>
    const T& get(Field<T> field) const {
        return std::get<T>(find(field.component, field.name)->data);
    }

    /// Every component it has, with the fields that it or its prefab set.
    Components components() const;
    Properties properties() const;
    /// Its own name, else its prefab's, else its class.
    const std::string& displayName() const;

    ShapeKind shapeKind() const { return fromEnumValue<ShapeKind>(get(field::shapeKind)); }
    Placement placement() const;

private:
    const Properties* inherited(std::string_view component) const;

    const Entity* m_entity;
    const Prefab* m_prefab;
};

} // namespace tilestride
