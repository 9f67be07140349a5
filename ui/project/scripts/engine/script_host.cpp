#include "ui/project/scripts/engine/script_host.h"

#include "ui/kit/context/conversions.h"
#include "ui/project/scripts/engine/script_values.h"

namespace tilestride::ui {

void ScriptHost::fail(const QString& message) {
    if (!engine.hasError()) {
        engine.throwError(message);
    }
}

bool ScriptHost::check(double number, double least, double most, const char* what) {
    const bool fits = number >= least && number <= most;
    if (!fits) {
        fail(
            QString("%1 must be from %2 to %3, not %4").arg(what).arg(least).arg(most).arg(number));
    }
    return fits;
}

QJSValue ScriptPart::property(const QString& name) const {
    const Properties all = properties();
    const Value* value = all.find(name.toStdString());
    return value ? toScript(m_host, *value, home()) : QJSValue();
}

void ScriptPart::setProperty(const QString& name, const QJSValue& value) {
    const std::string key = name.toStdString();
    if (key.empty()) {
        m_host.fail("a property needs a name");
    } else if (value.isUndefined()) {
        editProperties([&](Properties& own) { own.remove(key); });
    } else if (const auto made = fromScript(m_host, value, properties().find(key))) {
        editProperties([&](Properties& own) { own.set(key, *made); });
    }
}

QJSValue ScriptPart::propertyNames() const {
    return m_host.arrayOf(properties(),
                          [](const Property& each) { return QJSValue(toQt(each.name)); });
}

} // namespace tilestride::ui
