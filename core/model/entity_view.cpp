#include "core/model/entity_view.h"

#include "core/model/project.h"

namespace tilestride {
namespace {

/// An entity has few components, and most names differ in length, which ordering cannot use.
const Properties* fieldsOf(const Components& components, std::string_view component) {
    for (const auto& [name, fields] : components) {
        if (name == component) {
            return &fields;
        }
    }
    return nullptr;
}

} // namespace

Transform Placement::transform() const {
    // Few entities are turned, and a sine costs more than all the rest.
    const Transform turn = rotation == 0 ? Transform{} : Transform::rotation(rotation);
    return Transform::translation(position) * turn * Transform::scaling(scale);
}

EntityView::EntityView(const Project& project, const Entity& entity)
    : EntityView(entity, entity.prefab ? project.prefabs.find(entity.prefab) : nullptr) {}

const Properties* EntityView::inherited(std::string_view component) const {
    if (!m_prefab || m_entity->removedComponents.contains(component)) {
        return nullptr;
    }
    return fieldsOf(m_prefab->components, component);
}

bool EntityView::has(std::string_view component) const {
    return component == component::transform || component == component::shape ||
           fieldsOf(m_entity->components, component) || inherited(component);
}

const Value* EntityView::find(std::string_view component, std::string_view name) const {
    const FieldType* type = findFieldType(component, name);
    for (const Properties* fields :
         {fieldsOf(m_entity->components, component), inherited(component)}) {
        const Value* value = fields ? fields->find(name) : nullptr;
        if (value && (!type || value->data.index() == type->defaultValue.data.index())) {
            return value;
        }
    }
    return type ? &type->defaultValue : nullptr;
}

Components EntityView::components() const {
    Components all = m_prefab ? m_prefab->components : Components{};
    for (const std::string& removed : m_entity->removedComponents) {
        all.erase(removed);
    }
    for (const auto& [name, fields] : m_entity->components) {
        all[name] = all[name].overriddenBy(fields);
    }
    return all;
}

Properties EntityView::properties() const {
    return m_prefab ? m_prefab->properties.overriddenBy(m_entity->properties)
                    : m_entity->properties;
}

const std::string& EntityView::displayName() const {
    if (!m_entity->name.empty()) {
        return m_entity->name;
    }
    return m_prefab ? m_prefab->name : m_entity->className;
}

Placement EntityView::placement() const {
    RectF box;
    const ShapeKind kind = shapeKind();
    if (kind == ShapeKind::Polygon || kind == ShapeKind::Polyline) {
        box = boundsOf(get(field::points));
    } else if (kind != ShapeKind::Point) {
        const Vec2 size = get(field::size);
        box = RectF::at(-size * get(field::pivot), size);
    }
    return {m_entity->position, box, get(field::scale), get(field::rotation)};
}

} // namespace tilestride
