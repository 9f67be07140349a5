#include "core/io/tiled/properties/import_properties.h"

#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/properties/enum_numbers.h"
#include "core/io/tiled/properties/value_types.h"

namespace tilestride::tiled {
namespace {

/// `member` with the type of `model`, where it can be read as that.
Value memberLike(const Value& member, const Value& model, const std::filesystem::path& folder) {
    const auto* nested = member.as<ClassValue>();
    const auto* declared = model.as<ClassValue>();
    return nested && declared && nested->type.empty()
               ? Value{ClassValue{declared->type, nested->members}}
               : convertedTo(model, member, folder).value_or(member);
}

Properties typedMembers(const ClassValue& value, const PropertyImport& importer) {
    Properties members = value.members;
    const auto type = std::ranges::find(importer.types.classTypes, value.type, &ClassType::name);
    if (type != importer.types.classTypes.end()) {
        for (const auto& [name, model] : type->members) {
            if (Value* member = members.edit(name)) {
                *member = memberLike(*member, model, importer.folder);
            }
        }
    }
    return members;
}

void importValue(Value& value, const PropertyImport& importer) {
    if (auto* reference = value.as<EntityId>(); reference && *reference) {
        *reference = importer.resolve(*reference);
    } else if (auto* choice = value.as<EnumValue>()) {
        *choice = withNames(*choice, importer.types);
    } else if (auto* instance = value.as<ClassValue>()) {
        instance->members = importer(typedMembers(*instance, importer));
    } else if (auto* list = value.as<ListValue>()) {
        for (Value& item : *list) {
            importValue(item, importer);
        }
    }
}

} // namespace

Properties PropertyImport::operator()(const Properties& properties) const {
    Properties imported;
    for (auto [name, value] : properties) {
        importValue(value, *this);
        imported.set(name, std::move(value));
    }
    return imported;
}

Properties importTilesetProperties(const Part& part, std::string_view use, const ProjectInfo& types,
                                   Foreign& foreign) {
    Properties properties = PropertyImport{types, part.file.parent_path()}(part.properties);
    addDefaults(properties, foreign, classDefaults(types, part.className, use));
    return properties;
}

} // namespace tilestride::tiled
