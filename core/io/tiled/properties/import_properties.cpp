#include "core/io/tiled/properties/import_properties.h"

#include "core/io/file/file_paths.h"
#include "core/io/tiled/properties/enum_numbers.h"

namespace tilestride::tiled {
namespace {

Value textLike(const std::string& text, const Value& model, const std::filesystem::path& folder) {
    if (const auto color = text.empty() ? Color::transparent() : Color::parse(text);
        color && model.as<Color>()) {
        return {*color};
    }
    if (const auto* choice = model.as<EnumValue>()) {
        return {storedAsText(choice->type, text)};
    }
    return model.as<std::filesystem::path>() ? Value{resolvePath(folder, text)} : Value{text};
}

Value numberLike(std::int64_t number, const Value& model) {
    if (model.as<EntityId>() && number >= 0) {
        return {EntityId{static_cast<std::uint64_t>(number)}};
    }
    if (const auto* choice = model.as<EnumValue>()) {
        return {EnumValue{choice->type, std::to_string(number)}};
    }
    return model.as<double>() ? Value{static_cast<double>(number)} : Value{number};
}

/// `member` with the type of `model`, where it can be read as that.
Value memberLike(const Value& member, const Value& model, const std::filesystem::path& folder) {
    if (const auto* text = member.as<std::string>()) {
        return textLike(*text, model, folder);
    }
    if (const auto* number = member.as<std::int64_t>()) {
        return numberLike(*number, model);
    }
    const auto* nested = member.as<ClassValue>();
    const auto* declared = model.as<ClassValue>();
    return nested && declared && nested->type.empty()
               ? Value{ClassValue{declared->type, nested->members}}
               : member;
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

} // namespace tilestride::tiled
