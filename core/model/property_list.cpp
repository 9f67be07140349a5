#include "core/model/property_list.h"

#include <algorithm>

namespace tilestride {

Properties propertiesFrom(std::vector<Property> list) {
    // A property is slow to move.
    std::vector<Property*> sorted(list.size());
    std::ranges::transform(list, sorted.begin(), [](Property& property) { return &property; });
    std::ranges::stable_sort(sorted, {}, &Property::name);
    Properties properties;
    for (Property* property : sorted) {
        properties.set(property->name, std::move(property->value));
    }
    return properties;
}

void setEach(Properties& properties, std::vector<Property> list) {
    if (!list.empty()) {
        list.insert(list.begin(), properties.begin(), properties.end());
        properties = propertiesFrom(std::move(list));
    }
}

Properties withoutThose(const Properties& properties,
                        const std::function<bool(const Property&)>& isUnwanted) {
    Properties rest;
    for (const Property& property : properties) {
        if (!isUnwanted(property)) {
            rest.set(property.name, property.value);
        }
    }
    return rest;
}

} // namespace tilestride
