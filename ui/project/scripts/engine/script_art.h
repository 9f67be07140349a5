#pragma once

#include "ui/project/scripts/engine/script_host.h"

namespace tilestride::ui {

/// A tile of a sheet, turned in some way. It is what a tile layer's cell holds.
class ScriptTile : public ScriptPart {
    Q_OBJECT
    Q_PROPERTY(QJSValue tilesheet READ tilesheet)
    Q_PROPERTY(int id READ number)
    Q_PROPERTY(QString className READ className WRITE setClassName)
    Q_PROPERTY(bool flipX READ flipX)
    Q_PROPERTY(bool flipY READ flipY)
    Q_PROPERTY(bool flipDiagonal READ flipDiagonal)

public:
    ScriptTile(ScriptHost& host, SheetId sheet, TileKey key, Flips flips)
        : ScriptPart(host), m_cell{{sheet, key}, flips} {}

    const Cell& cell() const { return m_cell; }
    QJSValue tilesheet() const;
    int number() const;
    QString className() const;
    void setClassName(const QString& name);
    bool flipX() const { return m_cell.flips.horizontal; }
    bool flipY() const { return m_cell.flips.vertical; }
    bool flipDiagonal() const { return m_cell.flips.diagonal; }
    Q_INVOKABLE QJSValue flipped(bool x, bool y = false, bool diagonal = false) const;

private:
    const Tilesheet& sheet() const;
    void edit(const std::function<void(TileData&)>& change);
    Properties properties() const override;
    void editProperties(const std::function<void(Properties&)>& change) override;

    Cell m_cell;
};

/// `null` for an empty one.
QJSValue cellToScript(ScriptHost& host, const Cell& cell);

class ScriptSheet : public ScriptPart {
    Q_OBJECT
    Q_PROPERTY(QString name READ name WRITE setName)
    Q_PROPERTY(int columns READ columns)
    Q_PROPERTY(QJSValue tiles READ tiles)

public:
    ScriptSheet(ScriptHost& host, SheetId id) : ScriptPart(host), m_id(id) {}

    QString name() const;
    void setName(const QString& name);
    int columns() const { return sheet().gridSize().width; }
    QJSValue tiles() const;
    Q_INVOKABLE QJSValue tile(int id) const;

private:
    const Tilesheet& sheet() const { return host().existing(host().project.sheets.find(m_id)); }
    Properties properties() const override { return sheet().properties; }
    void editProperties(const std::function<void(Properties&)>& change) override;

    SheetId m_id;
};

class ScriptClip : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString name READ name WRITE setName)
    Q_PROPERTY(QJSValue frames READ frames)

public:
    ScriptClip(ScriptHost& host, ClipId id) : QObject(&host.owner), m_host(host), m_id(id) {}

    ClipId clipId() const { return m_id; }
    QString name() const;
    void setName(const QString& name);
    QJSValue frames() const;
    Q_INVOKABLE void addFrame(const QJSValue& tile, double milliseconds);
    Q_INVOKABLE void setDuration(double frame, double milliseconds);
    Q_INVOKABLE void removeFrame(double frame);
    Q_INVOKABLE void remove();

private:
    const Clip& clip() const { return m_host.existing(m_host.project.clips.find(m_id)); }
    Clip& edited() { return m_host.existing(m_host.project.clips.edit(m_id)); }
    bool checkFrame(double frame) const;
    bool checkDuration(double milliseconds) const;

    ScriptHost& m_host;
    ClipId m_id;
};

} // namespace tilestride::ui
