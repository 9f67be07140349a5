#pragma once

#include "core/base/collection.h"
#include "core/base/limits.h"
#include "core/model/foreign.h"
#include "core/model/motion.h"
#include "core/model/value.h"

#include <set>

namespace tilestride {

/// The fields that were set, by component. `components.h` lists the components and their defaults.
using Components = std::map<std::string, Properties, std::less<>>;

template <class T>
struct Field {
    std::string_view component;
    std::string_view name;
};

template <class T>
void setField(Components& components, Field<T> field, std::type_identity_t<T> value) {
    components[std::string(field.component)].set(field.name, {std::move(value)});
}

/// The numbers that a property of this name may hold.
struct FieldLimit {
    std::string name;
    double least = -limits::pixelCoordinate;
    double most = limits::pixelCoordinate;

    friend bool operator==(const FieldLimit&, const FieldLimit&) = default;
};

/// Anything placed in a level. With a prefab it stores only what differs from it, so read it
/// through an `EntityView`.
struct Entity {
    EntityId id;
    PrefabId prefab;
    std::string name;
    std::string className;
    /// Of its pivot, in its layer's pixels.
    Vec2 position;
    Components components;
    /// Components of the prefab that this instance goes without.
    std::set<std::string, std::less<>> removedComponents;
    Properties properties;
    Motion motion;
    Foreign foreign;
    /// A level's entities that have the same are selected together.
    GroupId group;

    friend bool operator==(const Entity&, const Entity&) = default;
};

struct Prefab {
    PrefabId id;
    std::string name;
    Components components;
    Properties properties;
    Foreign foreign;
    /// The class that a newly placed instance gets.
    std::string className;
    /// Type hints for properties whose values may not reveal their type: the initial value of an
    /// optional property, or a one-item list for a list that may be empty.
    Properties blankProperties;
    std::vector<FieldLimit> limits;
    /// 0 for any number.
    int mostPerLevel = 0;
    /// Whether dragging it out sizes it. Without this, `isResizable` goes by its looks.
    std::optional<bool> resizable;
    /// Of a group's prefab, from its top-left corner. Placing it adds a group of copies of these.
    Collection<Entity> members;

    friend bool operator==(const Prefab&, const Prefab&) = default;
};

} // namespace tilestride
