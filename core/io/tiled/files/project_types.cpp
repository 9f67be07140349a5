#include "core/io/tiled/files/project_types.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/files/files_in.h"
#include "core/io/tiled/properties/import_properties.h"
#include "core/io/tiled/tmj/reading/read_properties.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

EnumType readEnumType(tmj::JsonFields& fields) {
    EnumType type{fields.member("name").text(), {}, fields.flag("valuesAsFlags"), {}};
    if (const auto values = fields.find("values")) {
        values->forEachItem([&](const JsonCursor& value) { type.choices.push_back(value.text()); });
    }
    type.foreign = fields.rest();
    return type;
}

ClassType readClassType(tmj::JsonFields& fields) {
    ClassType type{fields.member("name").text(), {}, {}};
    fields.forEach("members", [&](tmj::JsonFields& member) {
        type.members.set(member.member("name").text(), tmj::readTypedValue(member));
    });
    type.foreign = fields.rest();
    return type;
}

std::optional<std::filesystem::path> nearestProject(const std::filesystem::path& file) {
    for (std::filesystem::path folder = folderOf(file);; folder = folder.parent_path()) {
        for (const std::filesystem::path& each : filesIn(folder)) {
            if (equalsIgnoringCase(toUtf8(each.extension()), ".tiled-project")) {
                return each;
            }
        }
        if (!folder.has_relative_path()) {
            return std::nullopt;
        }
    }
}

} // namespace

void readProjectTypes(const std::filesystem::path& file, ProjectInfo& project, Warnings& warnings) {
    const tmj::JsonSource source(file, warnings);
    ProjectInfo types;
    source.root("project").forEach("propertyTypes", [&](tmj::JsonFields& fields) {
        if (const std::string kind = fields.text("type", "enum"); kind == "enum") {
            types.enumTypes.push_back(readEnumType(fields));
        } else if (kind == "class") {
            types.classTypes.push_back(readClassType(fields));
        } else {
            fields.warn(fmt::format("types of the kind {} are left out", quotedJson(kind)));
        }
    });
    // A member's default may be of a type that is defined further on.
    project.enumTypes = types.enumTypes;
    project.classTypes = types.classTypes;
    for (ClassType& type : project.classTypes) {
        type.members = PropertyImport{types, source.folder}(type.members);
    }
}

void findProjectTypes(const std::filesystem::path& file, ProjectInfo& project, Warnings& warnings) {
    if (const auto found = nearestProject(file)) {
        const Result<bool> read = catchReadErrors(*found, [&] {
            readProjectTypes(*found, project, warnings);
            return true;
        });
        if (!read) {
            warnings.push_back(read.error());
            warnings.back().cause += "; its types are left out";
        }
    }
}

} // namespace tilestride::tiled
