#include "core/edit/inspect/type_rows.h"

#include "core/base/text.h"
#include "core/edit/inspect/things.h"
#include "core/edit/ops/property_ops.h"
#include "core/edit/ops/rename_ops.h"
#include "core/edit/ops/type_ops.h"
#include "core/scene/object_colors.h"

namespace tilestride {
namespace {

Row typeHeading(const std::string& name) {
    return {.key = name,
            .heading = true,
            .remove = [name](Project& draft) { removeType(draft, name); },
            .rename = [name](Project& draft,
                             const std::string& to) { return renameType(draft, name, to); }};
}

Row enumTypeRow(const EnumType& type) {
    const std::string& name = type.name;
    Row row = typeHeading(name);
    row.add = [name](Project& draft) { addChoice(draft, name, "choice"); };
    // No choice can have this key.
    Row flags{.key = ",", .label = translatable("Several at once"), .value = Value{type.flags}};
    flags.change = [name, before = type.flags](Project& draft, const ValueChange& change) {
        Value value{before};
        change(value);
        setEnumFlags(draft, name, value == Value{true});
    };
    row.children.push_back(std::move(flags));
    for (const std::string& choice : type.choices) {
        row.children.push_back(
            {.key = choice,
             .remove = [name, choice](Project& draft) { removeChoice(draft, name, choice); },
             .rename =
                 [name, choice](Project& draft, const std::string& to) {
                     return renameChoice(draft, name, choice, to);
                 }});
    }
    return row;
}

Row memberTypeRow(const Project& project, const std::string& type, const Property& member) {
    const std::string& name = member.name;
    const auto change = [type, name](Project& draft, const ValueChange& apply) {
        const ClassType* found = findClassType(draft, type);
        if (!found || !found->members.contains(name)) {
            return false;
        }
        Value value = *found->members.find(name);
        apply(value);
        return setMember(draft, type, name, value);
    };
    Row row{.key = name, .multiLine = true, .change = change};
    row.remove = [type, name](Project& draft) { removeMember(draft, type, name); };
    row.rename = [type, name](Project& draft, const std::string& to) {
        return renameMember(draft, type, name, to);
    };
    row.retype = [change](Project& draft, const Value& blank) {
        return change(draft, [&blank](Value& value) { value = convertedValue(value, blank); });
    };
    showValues(row, project, {member.value});
    return row;
}

Row classTypeRow(const Project& project, const ClassType& type) {
    Row row = typeHeading(type.name);
    const std::string free =
        uniqueName("member", [&](const std::string& name) { return type.members.contains(name); });
    row.add = [name = type.name, free](Project& draft) {
        setMember(draft, name, free, {std::int64_t{0}});
    };
    row.rename = [name = type.name](Project& draft, const std::string& to) {
        return renameClassEverywhere(draft, name, to).has_value();
    };
    for (const Property& member : type.members) {
        row.children.push_back(memberTypeRow(project, type.name, member));
    }
    const Things<ClassType> things{
        project,
        {&type},
        [name = type.name](Project& draft, const Things<ClassType>::Change& change) {
            const auto found = std::ranges::find(draft.classTypes, name, &ClassType::name);
            if (found != draft.classTypes.end()) {
                change(draft, *found);
            }
        }};
    // No member can have the empty key.
    row.children.push_back(things.optionalColor({"", translatable("Colour of objects")},
                                                &ClassType::color, automaticClassColor(type.name)));
    return row;
}

} // namespace

std::vector<PropertyType> propertyTypes(const Project& project) {
    std::vector<PropertyType> types{
        {translatable("Int"), {}, {std::int64_t{0}}},
        {translatable("Float"), {}, {0.0}},
        {translatable("Bool"), {}, {false}},
        {translatable("String"), {}, {std::string()}},
        {translatable("Colour"), {}, {Color::white()}},
        {translatable("File"), {}, {std::filesystem::path()}},
        {translatable("Entity"), {}, {EntityId{}}},
        {translatable("List"), {}, {ListValue{}}},
        {translatable("Point"), {}, {Vec2{}}},
        {translatable("Points"), {}, {Points{}}},
        {translatable("Tile"), {}, {TileRef{}}},
        {translatable("Clip"), {}, {ClipId{}}},
        {translatable("Level"), {}, {LevelId{}}},
    };
    for (const EnumType& type : project.enumTypes) {
        const std::string first = type.flags || type.choices.empty() ? "" : type.choices.front();
        types.push_back({nullptr, type.name, {EnumValue{type.name, first}}});
    }
    for (const ClassType& type : project.classTypes) {
        types.push_back({nullptr, type.name, {ClassValue{type.name, {}}}});
    }
    return types;
}

std::optional<Value> blankForName(const Project& project, std::string_view name) {
    std::optional<Value> usual = usualValueOf(project, name);
    for (const PropertyType& type : propertyTypes(project)) {
        if (usual && haveSameType(type.blank, *usual)) {
            return type.blank;
        }
    }
    return usual;
}

std::vector<Row> typeRows(const Project& project) {
    std::vector<Row> rows;
    rows.reserve(project.enumTypes.size() + project.classTypes.size());
    for (const EnumType& type : project.enumTypes) {
        rows.push_back(enumTypeRow(type));
    }
    for (const ClassType& type : project.classTypes) {
        rows.push_back(classTypeRow(project, type));
    }
    return rows;
}

} // namespace tilestride
