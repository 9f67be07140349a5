#pragma once

#include "core/model/project.h"

#include <QJSEngine>

#include <typeindex>

namespace tilestride::ui {

/// What the objects that a script sees have in common: the engine, and the project that they edit.
class ScriptHost {
public:
    explicit ScriptHost(Project edited) : project(std::move(edited)) {}

    /// The same ids give the same object, so that scripts can compare with ===.
    template <class Wrapper, class... Ids>
    QJSValue wrap(Ids... ids) {
        QJSValue& known = m_wrappers[{typeid(Wrapper), {keyOf(ids)...}}];
        if (known.isUndefined()) {
            known = engine.newQObject(new Wrapper(*this, ids...));
        }
        return known;
    }

    template <class Items, class Convert>
    QJSValue arrayOf(const Items& items, const Convert& convert) {
        QJSValue array = engine.newArray();
        quint32 index = 0;
        for (const auto& item : items) {
            array.setProperty(index++, convert(item));
        }
        return array;
    }

    /// The script gets an exception once the present call returns.
    void fail(const QString& message);
    /// Fails unless it is a number within the limits.
    bool check(double number, double least, double most, const char* what);
    /// Without `found` it fails, and gives a stand-in that nothing reads.
    template <class Part>
    Part& existing(Part* found) {
        if (!found) {
            fail("this has been removed from the project");
        }
        return found ? *found : std::get<std::remove_const_t<Part>>(m_standIns);
    }

    QJSEngine engine;
    Project project;
    IdSource ids;
    /// The parent of all that the script sees.
    QObject owner;

private:
    template <class Tag>
    static std::uint64_t keyOf(Id<Tag> id) {
        return id.value;
    }
    static std::uint64_t keyOf(TileKey key) {
        return std::uint64_t{static_cast<std::uint32_t>(key.y)} << 32U |
               static_cast<std::uint32_t>(key.x);
    }
    static std::uint64_t keyOf(Flips flips) { return flips.bits(); }

    std::map<std::pair<std::type_index, std::array<std::uint64_t, 3>>, QJSValue> m_wrappers;
    std::tuple<Level, Layer, Entity, Tilesheet, Clip> m_standIns;
};

/// Something of the project that has custom properties.
class ScriptPart : public QObject {
    Q_OBJECT

public:
    explicit ScriptPart(ScriptHost& host) : QObject(&host.owner), m_host(host) {}

    Q_INVOKABLE QJSValue property(const QString& name) const;
    /// `undefined` removes it.
    Q_INVOKABLE void setProperty(const QString& name, const QJSValue& value);
    Q_INVOKABLE QJSValue propertyNames() const;

protected:
    /// With those that it inherits.
    virtual Properties properties() const = 0;
    virtual void editProperties(const std::function<void(Properties&)>& change) = 0;
    /// The level in which references to objects are looked for first.
    virtual LevelId home() const { return {}; }

    ScriptHost& host() const { return m_host; }

private:
    ScriptHost& m_host;
};

} // namespace tilestride::ui
