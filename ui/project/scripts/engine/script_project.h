#pragma once

#include "ui/project/scripts/engine/script_engine.h"
#include "ui/project/scripts/engine/script_host.h"

namespace tilestride::ui {

/// `project` in a script.
class ScriptProject : public ScriptPart {
    Q_OBJECT
    Q_PROPERTY(QString name READ name)
    Q_PROPERTY(QJSValue levels READ levels)
    Q_PROPERTY(QJSValue currentLevel READ currentLevel)
    Q_PROPERTY(QJSValue tilesheets READ tilesheets)
    Q_PROPERTY(QJSValue clips READ clips)

public:
    ScriptProject(ScriptHost& host, LevelId current) : ScriptPart(host), m_current(current) {}

    QString name() const;
    QJSValue levels() const;
    QJSValue currentLevel() const;
    QJSValue tilesheets() const;
    QJSValue clips() const;
    Q_INVOKABLE QJSValue addLevel(const QString& name);
    Q_INVOKABLE QJSValue addClip(const QString& name);
    Q_INVOKABLE QJSValue find(const QString& query) const;

private:
    Properties properties() const override { return host().project.properties; }
    void editProperties(const std::function<void(Properties&)>& change) override;
    LevelId home() const override;

    LevelId m_current;
};

/// What the prelude makes `print` and `tilestride` of.
class ScriptEditor : public QObject {
    Q_OBJECT

public:
    ScriptEditor(ScriptHost& host, std::function<void(const std::string&)> print)
        : QObject(&host.owner), m_host(host), m_print(std::move(print)) {}

    const std::vector<ScriptExtension>& extensions() const { return m_extensions; }
    QJSValue functionAt(std::size_t index) const { return m_functions.at(index); }
    Problems takeProblems() { return std::exchange(m_problems, {}); }

    Q_INVOKABLE void print(const QString& line) const;
    /// `kind` counts as `ScriptExtension::Kind` does.
    Q_INVOKABLE void extend(int kind, const QString& name, const QString& ending,
                            const QJSValue& function);
    Q_INVOKABLE void report(const QString& message, const QJSValue& where, const QString& severity);

private:
    ScriptHost& m_host;
    std::function<void(const std::string&)> m_print;
    std::vector<ScriptExtension> m_extensions;
    std::vector<QJSValue> m_functions;
    Problems m_problems;
};

} // namespace tilestride::ui
