#pragma once

#include "core/model/entity_view.h"
#include "core/solve/problems/problem.h"
#include "ui/project/scripts/engine/script_host.h"

namespace tilestride::ui {

class ScriptLevel : public ScriptPart {
    Q_OBJECT
    Q_PROPERTY(QString name READ name WRITE setName)
    Q_PROPERTY(int width READ width)
    Q_PROPERTY(int height READ height)
    Q_PROPERTY(int cellWidth READ cellWidth)
    Q_PROPERTY(int cellHeight READ cellHeight)
    Q_PROPERTY(QJSValue layers READ layers)
    Q_PROPERTY(QJSValue objects READ objects)

public:
    ScriptLevel(ScriptHost& host, LevelId id) : ScriptPart(host), m_id(id) {}

    LevelId levelId() const { return m_id; }
    QString name() const;
    void setName(const QString& name);
    int width() const { return level().size.width; }
    int height() const { return level().size.height; }
    int cellWidth() const { return level().cellSize.width; }
    int cellHeight() const { return level().cellSize.height; }
    QJSValue layers() const;
    QJSValue objects() const;
    Q_INVOKABLE QJSValue addLayer(const QString& name, const QString& type);
    Q_INVOKABLE void resize(double width, double height);
    Q_INVOKABLE void remove();

private:
    const Level& level() const { return host().existing(host().project.levels.find(m_id)); }
    Level& edited() { return host().existing(host().project.levels.edit(m_id)); }
    Properties properties() const override { return level().properties; }
    void editProperties(const std::function<void(Properties&)>& change) override;
    LevelId home() const override { return m_id; }

    LevelId m_id;
};

class ScriptLayer : public ScriptPart {
    Q_OBJECT
    Q_PROPERTY(QString name READ name WRITE setName)
    Q_PROPERTY(QString type READ type)
    Q_PROPERTY(bool visible READ isVisible WRITE setVisible)
    Q_PROPERTY(QJSValue layers READ layers)
    Q_PROPERTY(QJSValue objects READ objects)

public:
    ScriptLayer(ScriptHost& host, LevelId level, LayerId id)
        : ScriptPart(host), m_level(level), m_id(id) {}

    ProblemPlace place() const { return {m_level, m_id}; }
    QString name() const;
    void setName(const QString& name);
    QString type() const;
    bool isVisible() const { return layer().style.visible; }
    void setVisible(bool visible) { edited().style.visible = visible; }
    QJSValue layers() const;
    QJSValue objects() const;
    Q_INVOKABLE QJSValue cell(double x, double y) const;
    Q_INVOKABLE void setCell(double x, double y, const QJSValue& cell);
    Q_INVOKABLE QJSValue addObject(double x, double y, const QString& prefab = {});
    Q_INVOKABLE void remove();

private:
    const Level& level() const { return host().existing(host().project.levels.find(m_level)); }
    Level& editedLevel() { return host().existing(host().project.levels.edit(m_level)); }
    const Layer& layer() const { return host().existing(findLayer(level(), m_id)); }
    Layer& edited() { return host().existing(editLayer(editedLevel(), m_id)); }
    Properties properties() const override { return layer().properties; }
    void editProperties(const std::function<void(Properties&)>& change) override;
    LevelId home() const override { return m_level; }

    LevelId m_level;
    LayerId m_id;
};

class ScriptObject : public ScriptPart {
    Q_OBJECT
    Q_PROPERTY(QString id READ id)
    Q_PROPERTY(QString name READ name WRITE setName)
    Q_PROPERTY(QString className READ className WRITE setClassName)
    Q_PROPERTY(QString prefab READ prefab)
    Q_PROPERTY(double x READ x WRITE setX)
    Q_PROPERTY(double y READ y WRITE setY)
    Q_PROPERTY(double width READ width WRITE setWidth)
    Q_PROPERTY(double height READ height WRITE setHeight)
    Q_PROPERTY(QJSValue level READ level)

public:
    ScriptObject(ScriptHost& host, LevelId level, EntityId id)
        : ScriptPart(host), m_level(level), m_id(id) {}

    EntityId entityId() const { return m_id; }
    ProblemPlace place() const;
    QString id() const;
    QString name() const;
    void setName(const QString& name) { edited().name = name.toStdString(); }
    QString className() const;
    void setClassName(const QString& name) { edited().className = name.toStdString(); }
    QString prefab() const;
    double x() const { return view().entity().position.x; }
    double y() const { return view().entity().position.y; }
    void setX(double x) { setAxis(&Vec2::x, x); }
    void setY(double y) { setAxis(&Vec2::y, y); }
    double width() const { return view().placement().box.width; }
    double height() const { return view().placement().box.height; }
    void setWidth(double width) { setSide(&Vec2::x, width); }
    void setHeight(double height) { setSide(&Vec2::y, height); }
    QJSValue level() const { return host().wrap<ScriptLevel>(m_level); }
    /// `undefined` if it lacks the component.
    Q_INVOKABLE QJSValue field(const QString& component, const QString& name) const;
    Q_INVOKABLE void setField(const QString& component, const QString& name, const QJSValue& value);
    Q_INVOKABLE void remove();

private:
    const Level& ownLevel() const { return host().existing(host().project.levels.find(m_level)); }
    Level& editedLevel() { return host().existing(host().project.levels.edit(m_level)); }
    EntityView view() const {
        return {host().project, host().existing(findEntity(ownLevel(), m_id))};
    }
    Entity& edited() { return host().existing(editEntity(editedLevel(), m_id)); }
    void setAxis(double Vec2::* axis, double place);
    void setSide(double Vec2::* axis, double length);
    Properties properties() const override { return view().properties(); }
    void editProperties(const std::function<void(Properties&)>& change) override;
    LevelId home() const override { return m_level; }

    LevelId m_level;
    EntityId m_id;
};

} // namespace tilestride::ui
