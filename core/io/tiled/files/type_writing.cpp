#include "core/io/tiled/files/type_writing.h"

#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/tmj/writing/write_properties.h"

#include <map>
#include <string_view>

namespace tilestride::tiled {

namespace {

constexpr std::string_view typeNumberEntry = "tiled.id";

Json enumTypeJson(const EnumType& type) {
    return tmj::JsonRecord()
        .set("name", type.name)
        .set("type", "enum")
        .set("values", tmj::listJson(type.choices, Json::text))
        .set("valuesAsFlags", type.flags)
        .finish(partFrom({}, {}, type.foreign).foreign);
}

Json classTypeJson(const ClassType& type, ExportContext& context,
                   const std::filesystem::path& folder) {
    tmj::JsonRecord holder;
    tmj::addProperties(holder, context.exportProperties(type.members, {}), folder);
    Json members = type.members.empty() ? Json{Json::Array{}} : holder.finish().at("properties");
    for (Json& member : members.items()) {
        for (Json::Member& field : std::get<Json::Object>(member.data)) {
            field.key = field.key == "propertytype" ? "propertyType" : field.key;
        }
    }
    // Of two that share a name in Tiled, one has a number after it here.
    const std::string_view own = noted(type.foreign, notes::typeName);
    const bool isNumbered =
        type.name.starts_with(own) &&
        parseInteger<int>(trimmed(std::string_view(type.name).substr(own.size())));
    Foreign foreign = partFrom({}, {}, type.foreign).foreign;
    putColor(foreign, type.color);
    return tmj::JsonRecord()
        .set("members", std::move(members))
        .set("name", isNumbered ? own : type.name)
        .set("type", "class")
        .set("useAs", tmj::listJson(usesOf(type), Json::text))
        .finish(foreign);
}

} // namespace

int typeNumberOf(const Foreign& foreign) {
    return notedInteger(foreign, typeNumberEntry);
}

void numberType(Foreign& foreign, int number) {
    noteInteger(foreign, typeNumberEntry, number);
}

std::string projectTypesText(ExportContext& context, const Properties& properties,
                             const std::filesystem::path& folder) {
    std::map<int, Json> types;
    for (const EnumType& type : context.project().enumTypes) {
        types.emplace(typeNumberOf(type.foreign), enumTypeJson(type));
    }
    for (const ClassType& type : context.project().classTypes) {
        types.emplace(typeNumberOf(type.foreign), classTypeJson(type, context, folder));
    }
    types.erase(0);
    tmj::JsonRecord record;
    tmj::addProperties(record, context.exportProperties(properties, {}), folder);
    return printJson(record
                         .set("propertyTypes",
                              tmj::listJson(types, [](const auto& type) { return type.second; }))
                         .finish());
}

} // namespace tilestride::tiled
