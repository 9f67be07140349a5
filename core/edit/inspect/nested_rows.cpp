#include "core/edit/inspect/row.h"
#include "core/edit/ops/property_ops.h"
#include "core/edit/ops/type_ops.h"

namespace tilestride {
namespace {

/// A few classes that each hold the next one twice would unfold into millions of rows.
constexpr std::size_t mostInheritedRows = 5'000;

/// `room` is the row's share of `mostInheritedRows`.
void showValuesWithin(std::size_t room, Row& row, const Project& project,
                      const std::vector<Value>& values);

std::size_t shareOfRoom(std::size_t room, std::size_t children) {
    return room / std::max<std::size_t>(children, 2);
}

/// An edit of those of the row's values that are a `T`.
template <class T, class Change>
Edit editOfValues(const Row& row, Change change) {
    return [outer = row.change, change](Project& project) {
        outer(project, [&](Value& value) {
            if (T* typed = value.as<T>()) {
                change(*typed);
            }
        });
    };
}

/// A row for a part of a `T`. `get` gives nothing for a value that lacks the part.
template <class T, class Get, class Set>
Row partRow(const Row& parent, std::string key, const Project& project,
            const std::vector<Value>& values, Get get, Set set, std::size_t room = 0) {
    Row row{.key = std::move(key), .multiLine = true};
    std::vector<Value> parts;
    for (const Value& value : values) {
        auto part = haveSameType(value, values.front()) ? get(*value.as<T>()) : std::nullopt;
        row.mixed = row.mixed || !part;
        if (part) {
            parts.push_back(std::move(*part));
        }
    }
    row.change = [outer = parent.change, get, set](Project& draft, const ValueChange& change) {
        outer(draft, [&](Value& value) {
            T* typed = value.as<T>();
            if (auto part = typed ? get(*typed) : std::nullopt) {
                change(*part);
                set(*typed, std::move(*part));
            }
        });
    };
    showValuesWithin(room, row, project, parts);
    return row;
}

void addFlagRows(Row& row, const Project& project, const std::vector<Value>& values,
                 const EnumType& type) {
    for (const std::string& choice : type.choices) {
        const auto get = [choice](const EnumValue& value) {
            return std::optional(Value{std::ranges::count(flagsOf(value), choice) > 0});
        };
        const auto set = [choice](EnumValue& value, const Value& flag) {
            setFlag(value, choice, flag == Value{true});
        };
        row.children.push_back(partRow<EnumValue>(row, choice, project, values, get, set));
    }
}

/// `List` is `ListValue` or `Points`.
template <class List>
void addItemRows(Row& row, const Project& project, const std::vector<Value>& values,
                 std::size_t room) {
    constexpr bool ofPoints = std::is_same_v<List, Points>;
    const std::size_t count = values.front().as<List>()->size();
    for (std::size_t index = 0; index < count; ++index) {
        const auto get = [index](const List& list) {
            return index < list.size() ? std::optional(Value{list[index]}) : std::nullopt;
        };
        const auto set = [index](List& list, const Value& item) {
            if constexpr (!ofPoints) {
                list[index] = item;
            } else if (const auto* point = item.as<Vec2>()) {
                list[index] = *point;
            }
        };
        Row item = partRow<List>(row, std::to_string(index + 1), project, values, get, set,
                                 shareOfRoom(room, count));
        item.remove = editOfValues<List>(row, [index](List& list) {
            if (index < list.size()) {
                list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
            }
        });
        if constexpr (!ofPoints) {
            item.retype = [change = item.change](Project& draft, const Value& blank) {
                change(draft, [&blank](Value& value) { value = convertedValue(value, blank); });
                return true;
            };
        }
        row.children.push_back(std::move(item));
    }
    row.add = editOfValues<List>(row, [](List& list) {
        if (!list.empty()) {
            list.push_back(list.back());
        } else if constexpr (ofPoints) {
            list.emplace_back();
        } else {
            list.push_back(Value{std::string()});
        }
    });
}

void addMemberRows(Row& row, const Project& project, const std::vector<Value>& values,
                   std::size_t room) {
    const ClassValue& first = *values.front().as<ClassValue>();
    Properties defaults;
    const ClassType* type = findClassType(project, first.type);
    if (type && type->members.size() <= room) {
        for (const auto& [name, value] : type->members) {
            // A file may define a class in terms of itself.
            if (!holdsClass(project, value, first.type)) {
                defaults.set(name, value);
            }
        }
    }
    const auto shared = std::make_shared<const Properties>(std::move(defaults));
    const Properties members = shared->overriddenBy(first.members);
    for (const Property& member : members) {
        const std::string& name = member.name;
        const auto get = [shared, name](const ClassValue& object) {
            const Properties all = shared->overriddenBy(object.members);
            return all.contains(name) ? std::optional(*all.find(name)) : std::nullopt;
        };
        const auto set = [shared, name](ClassValue& object, Value value) {
            object.members.set(name, withoutInherited(std::move(value), shared->find(name)));
        };
        Row child = partRow<ClassValue>(row, name, project, values, get, set,
                                        shareOfRoom(room, members.size()));
        if (child.mixed || !shared->contains(name) || member.value != *shared->find(name)) {
            (shared->contains(name) ? child.revert : child.remove) = editOfValues<ClassValue>(
                row, [name](ClassValue& object) { object.members.remove(name); });
        }
        row.children.push_back(std::move(child));
    }
}

void showValuesWithin(std::size_t room, Row& row, const Project& project,
                      const std::vector<Value>& values) {
    if (values.empty()) {
        return;
    }
    const Value& first = values.front();
    row.value = first;
    row.mixedAxes = {row.mixed, row.mixed};
    for (const Value& value : values) {
        row.mixed = row.mixed || value != first;
        if (const auto* vector = first.as<Vec2>()) {
            const auto* other = value.as<Vec2>();
            row.mixedAxes[0] = row.mixedAxes[0] || !other || other->x != vector->x;
            row.mixedAxes[1] = row.mixedAxes[1] || !other || other->y != vector->y;
        }
    }

    if (const auto* chosen = first.as<EnumValue>()) {
        const EnumType* type = findEnumType(project, chosen->type);
        if (type && type->flags) {
            addFlagRows(row, project, values, *type);
        } else if (type) {
            row.choices = type->choices;
        }
    } else if (first.as<ListValue>()) {
        addItemRows<ListValue>(row, project, values, room);
    } else if (first.as<Points>()) {
        addItemRows<Points>(row, project, values, room);
    } else if (first.as<ClassValue>()) {
        addMemberRows(row, project, values, room);
    }
}

} // namespace

void showValues(Row& row, const Project& project, const std::vector<Value>& values) {
    showValuesWithin(mostInheritedRows, row, project, values);
}

} // namespace tilestride
