#include "ui/project/scripts/engine/script_values.h"

#include "core/base/overloaded.h"
#include "core/edit/ops/property_ops.h"
#include "core/edit/ops/type_ops.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/scripts/engine/script_art.h"
#include "ui/project/scripts/engine/script_levels.h"

#include <QJSValueIterator>

namespace tilestride::ui {
namespace {

QJSValue pointToScript(ScriptHost& host, Vec2 point) {
    QJSValue object = host.engine.newObject();
    object.setProperty("x", point.x);
    object.setProperty("y", point.y);
    return object;
}

QJSValue entityToScript(ScriptHost& host, EntityId id, LevelId home) {
    const auto holdsIt = [id](const Level& level) { return findEntity(level, id) != nullptr; };
    const Collection<Level>& levels = host.project.levels;
    if (const Level* own = levels.find(home); own && holdsIt(*own)) {
        return host.wrap<ScriptObject>(home, id);
    }
    const auto other = id ? std::ranges::find_if(levels, holdsIt) : levels.end();
    return other != levels.end() ? host.wrap<ScriptObject>(other->id, id) : QJSValue::NullValue;
}

class ValueReader {
public:
    explicit ValueReader(ScriptHost& host) : m_host(host) {}

    Value read(const QJSValue& value, const Value* like, int depth = 0) {
        const Value none;
        const Value& hint = like ? *like : none;
        if (depth > limits::nesting / 4) {
            return refuse("the value is nested too deeply, or contains itself");
        }
        if (value.isBool()) {
            return {value.toBool()};
        }
        if (value.isNumber()) {
            return number(value.toNumber(), hint);
        }
        if (value.isString()) {
            return text(value.toString(), hint);
        }
        if (value.isNull() || value.isQObject()) {
            return reference(value.toQObject(), hint);
        }
        if (value.isArray()) {
            return list(value, hint, depth);
        }
        return value.isObject() && !value.isCallable()
                   ? record(value, hint, depth)
                   : refuse("a property cannot hold " + value.toString());
    }

    bool hasFailed() const { return m_host.engine.hasError(); }

private:
    Value refuse(const QString& why) {
        m_host.fail(why);
        return {};
    }

    Value number(double number, const Value& hint) {
        constexpr double exact = 0x1p53;
        if (!std::isfinite(number)) {
            return refuse("a property cannot hold a number that is not finite");
        }
        const bool isWhole = number == std::floor(number) && std::abs(number) <= exact;
        return isWhole && !hint.as<double>() ? Value{static_cast<std::int64_t>(number)}
                                             : Value{number};
    }

    Value text(const QString& text, const Value& hint) {
        const std::string word = text.toStdString();
        if (const auto* chosen = hint.as<EnumValue>()) {
            const EnumValue made{chosen->type, word};
            const EnumType* type = findEnumType(m_host.project, made.type);
            for (const std::string& choice : type ? flagsOf(made) : std::vector<std::string>()) {
                if (std::ranges::count(type->choices, choice) == 0) {
                    return refuse(toQt(made.type + " has no choice \"" + choice + '"'));
                }
            }
            return {made};
        }
        if (hint.as<Color>()) {
            const auto color = Color::parse(word);
            return color ? Value{*color} : refuse("a colour is written as #rrggbb or #aarrggbb");
        }
        if (const auto* file = hint.as<std::filesystem::path>()) {
            return {(file->parent_path() / toPath(text)).lexically_normal()};
        }
        return {word};
    }

    Value reference(QObject* object, const Value& hint) {
        if (const auto* entity = qobject_cast<ScriptObject*>(object)) {
            return {entity->entityId()};
        }
        if (const auto* level = qobject_cast<ScriptLevel*>(object)) {
            return {level->levelId()};
        }
        if (const auto* clip = qobject_cast<ScriptClip*>(object)) {
            return {clip->clipId()};
        }
        if (const auto* tile = qobject_cast<ScriptTile*>(object)) {
            return {tile->cell().tile};
        }
        if (object) {
            return refuse("a property can refer only to an object, a level, a clip or a tile");
        }
        return hint.as<LevelId>()   ? Value{LevelId{}}
               : hint.as<ClipId>()  ? Value{ClipId{}}
               : hint.as<TileRef>() ? Value{TileRef{}}
                                    : Value{EntityId{}};
    }

    Value list(const QJSValue& array, const Value& hint, int depth) {
        const auto* known = hint.as<ListValue>();
        ListValue items;
        Points points;
        const quint32 length = array.property("length").toUInt();
        for (quint32 index = 0; index < length && !hasFailed(); ++index) {
            items.push_back(read(array.property(index),
                                 known && !known->empty() ? &known->front() : nullptr, depth + 1));
            if (const auto* point = items.back().as<Vec2>()) {
                points.push_back(*point);
            }
        }
        return hint.as<Points>() && points.size() == items.size() ? Value{std::move(points)}
                                                                  : Value{std::move(items)};
    }

    Value record(const QJSValue& object, const Value& hint, int depth) {
        const auto* known = hint.as<ClassValue>();
        const ClassType* type = known ? findClassType(m_host.project, known->type) : nullptr;
        const Properties hints = (type ? type->members : Properties())
                                     .overriddenBy(known ? known->members : Properties());
        ClassValue made{known ? known->type : ""};
        for (QJSValueIterator member(object); !hasFailed() && member.next();) {
            const std::string name = member.name().toStdString();
            made.members.set(name, read(member.value(), hints.find(name), depth + 1));
        }
        const auto axis = [&](const char* name) {
            const Value* value = made.members.find(name);
            return value ? value->number() : std::nullopt;
        };
        const auto x = axis("x");
        const auto y = axis("y");
        if (known || made.members.size() != 2 || !x || !y) {
            return {std::move(made)};
        }
        m_host.check(std::max(std::abs(*x), std::abs(*y)), 0, limits::pixelCoordinate, "a point");
        return {Vec2{*x, *y}};
    }

    ScriptHost& m_host;
};

} // namespace

QJSValue toScript(ScriptHost& host, const Value& value, LevelId home) {
    const Project& project = host.project;
    const QJSValue null(QJSValue::NullValue);
    const auto convert = [&](const Value& inner) { return toScript(host, inner, home); };
    return std::visit(
        Overloaded{
            [](bool set) { return QJSValue(set); },
            [](std::int64_t number) { return QJSValue(static_cast<double>(number)); },
            [](double number) { return QJSValue(number); },
            [](const std::filesystem::path& file) { return QJSValue(toQt(file)); },
            [&](EntityId id) { return entityToScript(host, id, home); },
            [&](const ListValue& list) { return host.arrayOf(list, convert); },
            [&](const ClassValue& object) {
                const ClassType* type = findClassType(project, object.type);
                QJSValue made = host.engine.newObject();
                for (const auto& [name, member] :
                     (type && !holdsClass(project, {ClassValue{{}, type->members}}, object.type)
                          ? type->members
                          : Properties())
                         .overriddenBy(object.members)) {
                    made.setProperty(toQt(name), convert(member));
                }
                return made;
            },
            [&](Vec2 point) { return pointToScript(host, point); },
            [&](const Points& points) {
                return host.arrayOf(points, [&](Vec2 point) { return pointToScript(host, point); });
            },
            [&](const TileRef& tile) { return cellToScript(host, {tile}); },
            [&](ClipId id) {
                return project.clips.contains(id) ? host.wrap<ScriptClip>(id) : null;
            },
            [&](LevelId id) {
                return project.levels.contains(id) ? host.wrap<ScriptLevel>(id) : null;
            },
            [&](const auto&) { return QJSValue(toQt(plainTextOf(value))); },
        },
        value.data);
}

std::optional<Value> fromScript(ScriptHost& host, const QJSValue& value, const Value* like) {
    ValueReader reader(host);
    Value made = reader.read(value, like);
    return reader.hasFailed() ? std::nullopt : std::optional(std::move(made));
}

} // namespace tilestride::ui
