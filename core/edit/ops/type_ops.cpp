#include "core/edit/ops/type_ops.h"

#include "core/base/text.h"
#include "core/edit/ops/property_ops.h"
#include "core/edit/ops/rename_ops.h"
#include "core/model/components.h"

namespace tilestride {
namespace {

template <class Types>
auto* typeNamed(Types& types, std::string_view name) {
    const auto found =
        std::ranges::find_if(types, [name](const auto& type) { return type.name == name; });
    return found != types.end() ? &*found : nullptr;
}

bool isTypeName(const Project& project, std::string_view name) {
    return findEnumType(project, name) || findClassType(project, name);
}

std::string freeTypeName(const Project& project, const std::string& wanted) {
    return uniqueName(wanted, [&](const std::string& name) { return isTypeName(project, name); });
}

/// `Typed` is `EnumValue` or `ClassValue`.
template <class Typed>
void editValuesOfType(Project& project, const std::string& type,
                      const std::function<void(Typed&)>& change) {
    editAllProperties(project, [&](Properties& properties) {
        editNestedValues(properties, [&](Value& value) {
            if (auto* typed = value.as<Typed>(); typed && typed->type == type) {
                change(*typed);
            }
        });
    });
}

bool holdsEnum(const Value* value, const std::string& type) {
    const auto* list = value ? value->as<ListValue>() : nullptr;
    const Value* item = list && !list->empty() ? &list->front() : value;
    return item && item->as<EnumValue>() && item->as<EnumValue>()->type == type;
}

void collectClasses(const Project& project, const Value& value,
                    std::set<std::string, std::less<>>& found) {
    if (const auto* list = value.as<ListValue>()) {
        for (const Value& item : *list) {
            collectClasses(project, item, found);
        }
    } else if (const auto* object = value.as<ClassValue>()) {
        const ClassType* type = findClassType(project, object->type);
        if (found.insert(object->type).second && type) {
            for (const Property& member : type->members) {
                collectClasses(project, member.value, found);
            }
        }
        for (const Property& member : object->members) {
            collectClasses(project, member.value, found);
        }
    }
}

} // namespace

const EnumType* findEnumType(const Project& project, std::string_view name) {
    const auto builtIn = builtInEnumTypes();
    const EnumType* own = typeNamed(project.enumTypes, name);
    return own ? own : typeNamed(builtIn, name);
}

const ClassType* findClassType(const Project& project, std::string_view name) {
    return typeNamed(project.classTypes, name);
}

bool holdsClass(const Project& project, const Value& value, std::string_view className) {
    std::set<std::string, std::less<>> found;
    collectClasses(project, value, found);
    return found.contains(className);
}

std::string addEnumType(Project& project, const std::string& name) {
    project.enumTypes.push_back({.name = freeTypeName(project, name)});
    return project.enumTypes.back().name;
}

std::string addClassType(Project& project, const std::string& name) {
    project.classTypes.push_back({.name = freeTypeName(project, name)});
    return project.classTypes.back().name;
}

bool renameType(Project& project, const std::string& from, const std::string& to) {
    if (to.empty() || isTypeName(project, to)) {
        return false;
    }
    const auto rename = [&to](auto& value) { value.type = to; };
    if (EnumType* type = typeNamed(project.enumTypes, from)) {
        type->name = to;
        editValuesOfType<EnumValue>(project, from, rename);
        return true;
    }
    ClassType* type = typeNamed(project.classTypes, from);
    if (type) {
        type->name = to;
        editValuesOfType<ClassValue>(project, from, rename);
    }
    return type != nullptr;
}

void removeType(Project& project, const std::string& name) {
    const auto isNamed = [&name](const auto& type) { return type.name == name; };
    std::erase_if(project.enumTypes, isNamed);
    std::erase_if(project.classTypes, isNamed);
}

void setEnumFlags(Project& project, const std::string& type, bool flags) {
    EnumType* found = typeNamed(project.enumTypes, type);
    if (found && std::exchange(found->flags, flags) && !flags) {
        editValuesOfType<EnumValue>(project, type, [](EnumValue& value) {
            value.choice = value.choice.substr(0, value.choice.find(','));
        });
    }
}

void addChoice(Project& project, const std::string& type, const std::string& choice) {
    if (EnumType* found = typeNamed(project.enumTypes, type)) {
        found->choices.push_back(uniqueName(choice, [found](const std::string& name) {
            return std::ranges::count(found->choices, name) > 0;
        }));
    }
}

bool renameChoice(Project& project, const std::string& type, const std::string& from,
                  const std::string& to) {
    EnumType* found = typeNamed(project.enumTypes, type);
    if (!found || to.empty() || to.find(',') != std::string::npos ||
        std::ranges::count(found->choices, to) > 0) {
        return false;
    }
    std::ranges::replace(found->choices, from, to);
    for (std::size_t index = 0; index < project.layerDefinitions.size(); ++index) {
        const TileRules& rules = project.layerDefinitions[index].rules;
        if (holdsEnum(project.levelFields.properties.find(rules.biomeField), type) ||
            holdsEnum(project.blankLevelProperties.find(rules.biomeField), type)) {
            for (RuleGroup& group : project.layerDefinitions.editAt(index).rules.groups) {
                std::ranges::replace(group.biomes, from, to);
            }
        }
    }
    editValuesOfType<EnumValue>(project, type, [&](EnumValue& value) {
        if (value.choice == from) {
            value.choice = to;
        } else if (std::ranges::count(flagsOf(value), from) > 0) {
            setFlag(value, from, false);
            setFlag(value, to, true);
        }
    });
    return true;
}

void removeChoice(Project& project, const std::string& type, const std::string& choice) {
    EnumType* found = typeNamed(project.enumTypes, type);
    if (!found) {
        return;
    }
    std::erase(found->choices, choice);
    editValuesOfType<EnumValue>(project, type, [&](EnumValue& value) {
        if (found->flags) {
            setFlag(value, choice, false);
        } else if (value.choice == choice) {
            value.choice = found->choices.empty() ? std::string() : found->choices.front();
        }
    });
}

bool setMember(Project& project, const std::string& type, const std::string& member,
               const Value& value) {
    ClassType* found = typeNamed(project.classTypes, type);
    if (!found || member.empty() || holdsClass(project, value, type)) {
        return false;
    }
    const Value* before = found->members.find(member);
    const bool retyped = before && !haveSameType(*before, value);
    found->members.set(member, value);
    if (retyped) {
        editValuesOfType<ClassValue>(project, type, [&](ClassValue& object) {
            if (Value* own = object.members.edit(member)) {
                *own = convertedValue(*own, value);
            }
        });
    }
    return true;
}

bool renameMember(Project& project, const std::string& type, const std::string& from,
                  const std::string& to) {
    ClassType* found = typeNamed(project.classTypes, type);
    if (!found || !renameProperty(found->members, from, to)) {
        return false;
    }
    editValuesOfType<ClassValue>(
        project, type, [&](ClassValue& object) { renameProperty(object.members, from, to); });
    renameInClass(project, type, from, to);
    return true;
}

void removeMember(Project& project, const std::string& type, const std::string& member) {
    if (ClassType* found = typeNamed(project.classTypes, type)) {
        found->members.remove(member);
        editValuesOfType<ClassValue>(project, type,
                                     [&](ClassValue& object) { object.members.remove(member); });
    }
}

} // namespace tilestride
