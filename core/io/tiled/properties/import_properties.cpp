#include "core/io/tiled/properties/import_properties.h"

namespace tilestride::tiled {
namespace {

Value importValue(Value value, const ProjectInfo& types,
                  const std::function<EntityId(EntityId)>& resolve) {
    if (auto* reference = value.as<EntityId>(); reference && *reference) {
        *reference = resolve(*reference);
    } else if (auto* instance = value.as<ClassValue>()) {
        instance->members = importProperties(instance->members, types, resolve);
    } else if (auto* list = value.as<ListValue>()) {
        for (Value& item : *list) {
            item = importValue(std::move(item), types, resolve);
        }
    }
    return value;
}

} // namespace

Properties importProperties(const Properties& properties, const ProjectInfo& types,
                            const std::function<EntityId(EntityId)>& resolve) {
    Properties imported;
    for (const auto& [name, value] : properties) {
        imported.set(name, importValue(value, types, resolve));
    }
    return imported;
}

} // namespace tilestride::tiled
