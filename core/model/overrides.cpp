#include "core/model/overrides.h"

#include "core/model/components.h"

#include <string>

namespace tilestride {

namespace {

const Value* valueOrDefault(const Properties& fields, std::string_view component,
                            std::string_view name) {
    if (const Value* value = fields.find(name)) {
        return value;
    }
    const FieldType* type = findFieldType(component, name);
    return type ? &type->defaultValue : nullptr;
}

Properties changedIn(std::string_view component, const Properties& wanted, const Properties& base) {
    Properties changed;
    for (const Properties* fields : {&wanted, &base}) {
        for (const Property& field : *fields) {
            const Value* now = valueOrDefault(wanted, component, field.name);
            const Value* before = valueOrDefault(base, component, field.name);
            if (now && (!before || *now != *before)) {
                changed.set(field.name, *now);
            }
        }
    }
    return changed;
}

} // namespace

bool everyEntityHas(std::string_view name) {
    return name == component::transform || name == component::shape;
}

Components changedFields(const Components& wanted, const Components& base) {
    Components changed;
    const auto compare = [&](const std::string& name, const Properties& now,
                             const Properties& before, bool isNew) {
        if (Properties fields = changedIn(name, now, before); isNew || !fields.empty()) {
            changed.emplace(name, std::move(fields));
        }
    };
    for (const auto& [name, fields] : wanted) {
        const auto found = base.find(name);
        const bool lacks = found == base.end();
        compare(name, fields, lacks ? Properties{} : found->second, lacks && !everyEntityHas(name));
    }
    for (const auto& [name, fields] : base) {
        if (everyEntityHas(name) && !wanted.contains(name)) {
            compare(name, {}, fields, false);
        }
    }
    return changed;
}

void setComponents(Entity& entity, const Components& wanted, const Prefab* prefab) {
    const Components none;
    const Components& inherited = prefab ? prefab->components : none;
    entity.components = changedFields(wanted, inherited);
    entity.removedComponents.clear();
    for (const auto& [name, fields] : inherited) {
        if (!everyEntityHas(name) && !wanted.contains(name)) {
            entity.removedComponents.insert(name);
        }
    }
}

} // namespace tilestride
