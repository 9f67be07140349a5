#include "ui/project/scripts/engine/script_project.h"

#include "core/edit/find/outline.h"
#include "core/edit/find/query.h"
#include "core/edit/ops/clip_ops.h"
#include "core/edit/ops/level_ops.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/scripts/engine/script_art.h"
#include "ui/project/scripts/engine/script_levels.h"

#include <QRegularExpression>

namespace tilestride::ui {

QString ScriptProject::name() const {
    return toQt(host().project.name);
}

QJSValue ScriptProject::levels() const {
    return host().arrayOf(host().project.levels,
                          [this](const Level& each) { return host().wrap<ScriptLevel>(each.id); });
}

LevelId ScriptProject::home() const {
    const Collection<Level>& all = host().project.levels;
    return all.contains(m_current) || all.empty() ? m_current : all[0].id;
}

QJSValue ScriptProject::currentLevel() const {
    return host().project.levels.empty() ? QJSValue::NullValue : host().wrap<ScriptLevel>(home());
}

QJSValue ScriptProject::tilesheets() const {
    return host().arrayOf(host().project.sheets, [this](const Tilesheet& each) {
        return host().wrap<ScriptSheet>(each.id);
    });
}

QJSValue ScriptProject::clips() const {
    return host().arrayOf(host().project.clips,
                          [this](const Clip& each) { return host().wrap<ScriptClip>(each.id); });
}

QJSValue ScriptProject::addLevel(const QString& name) {
    Project& project = host().project;
    const std::string free = uniqueName(name.toStdString(), [&](const std::string& wanted) {
        return std::ranges::count(project.levels, wanted, &Level::name) > 0;
    });
    const LevelId id = addLevelBeside(project, home(), host().ids);
    if (!free.empty()) {
        project.levels.edit(id)->name = free;
    }
    return host().wrap<ScriptLevel>(id);
}

QJSValue ScriptProject::addClip(const QString& name) {
    const auto id = host().ids.next<ClipId>();
    tilestride::addClip(host().project, {id, name.toStdString()});
    return host().wrap<ScriptClip>(id);
}

QJSValue ScriptProject::find(const QString& query) const {
    Outline found = searchProject(host().project, {host().project, query.toStdString()});
    std::erase_if(found,
                  [](const OutlineRow& row) { return row.kind != OutlineRow::Kind::Entity; });
    return host().arrayOf(found, [this](const OutlineRow& row) {
        return host().wrap<ScriptObject>(row.level, EntityId{row.id});
    });
}

void ScriptProject::editProperties(const std::function<void(Properties&)>& change) {
    change(host().project.properties);
}

void ScriptEditor::print(const QString& line) const {
    if (m_print) {
        m_print(line.toStdString());
    }
}

void ScriptEditor::extend(int kind, const QString& name, const QString& ending,
                          const QJSValue& function) {
    const ScriptExtension made{static_cast<ScriptExtension::Kind>(kind), name.toStdString(),
                               ending.toLower().toStdString()};
    const auto isNamesake = [&](const ScriptExtension& other) {
        return other.kind == made.kind && other.name == made.name;
    };
    if (name.trimmed().isEmpty() || !function.isCallable()) {
        m_host.fail("this takes a name and a function");
    } else if (made.kind == ScriptExtension::Kind::Format &&
               !QRegularExpression("^\\.\\w+$").match(ending).hasMatch()) {
        m_host.fail("a format's ending is a dot and letters, as in .csv");
    } else if (std::ranges::any_of(m_extensions, isNamesake)) {
        m_host.fail('"' + name + "\" has been added already");
    } else {
        m_extensions.push_back(made);
        m_functions.push_back(function);
    }
}

void ScriptEditor::report(const QString& message, const QJSValue& where, const QString& severity) {
    Problem problem{.code = "script", .message = {"%1", {message.toStdString()}}};
    if (const auto* object = qobject_cast<ScriptObject*>(where.toQObject())) {
        problem.place = object->place();
    } else if (const auto* layer = qobject_cast<ScriptLayer*>(where.toQObject())) {
        problem.place = layer->place();
    } else if (const auto* level = qobject_cast<ScriptLevel*>(where.toQObject())) {
        problem.place.level = level->levelId();
    }
    for (const Severity each : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (toQt(severityName(each)) == severity) {
            problem.severity = each;
            m_problems.push_back(problem);
            return;
        }
    }
    m_host.fail(R"(the severity is "error", "warning" or "note")");
}

} // namespace tilestride::ui
