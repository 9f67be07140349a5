#include "core/io/tiled/files/object_types.h"

#include "core/base/text.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/tmj/reading/read_properties.h"
#include "core/io/tiled/tmx/tmx_properties.h"
#include "core/model/property_list.h"

namespace tilestride::tiled {

std::vector<ClassType> readObjectTypes(const std::filesystem::path& file, Warnings& warnings) {
    std::vector<ClassType> types;
    if (equalsIgnoringCase(toUtf8(file.extension()), ".json")) {
        const tmj::JsonSource source(file, warnings);
        JsonCursor(source.json).forEachItem([&](const JsonCursor& item) {
            tmj::JsonFields fields(source, item);
            types.push_back({fields.text("name"), tmj::readProperties(fields), {}});
        });
    } else {
        const XmlFile xml(file, warnings);
        for (const XmlElement& element : xml.root("objecttypes").children("objecttype")) {
            std::vector<Property> members;
            for (const XmlElement& member : element.children("property")) {
                members.push_back({member.text("name"), tmx::parseValue(member, "default")});
            }
            types.push_back({element.text("name"), propertiesFrom(std::move(members)), {}});
        }
    }
    for (ClassType& type : types) {
        noteUses(type, {std::string(use::object), std::string(use::tile)});
    }
    return types;
}

} // namespace tilestride::tiled
