#include "ui/project/scripts/engine/script_art.h"

#include "core/edit/ops/clip_ops.h"
#include "core/edit/ops/sheet_ops.h"
#include "ui/kit/context/conversions.h"

namespace tilestride::ui {

QJSValue cellToScript(ScriptHost& host, const Cell& cell) {
    return cell.empty() ? QJSValue::NullValue
                        : host.wrap<ScriptTile>(cell.tile.sheet, cell.tile.key, cell.flips);
}

const Tilesheet& ScriptTile::sheet() const {
    return host().existing(host().project.sheets.find(m_cell.tile.sheet));
}

void ScriptTile::edit(const std::function<void(TileData&)>& change) {
    Tilesheet& own = host().existing(host().project.sheets.edit(m_cell.tile.sheet));
    if (own.hasTile(m_cell.tile.key)) {
        own.editTile(m_cell.tile.key, change);
    } else {
        host().fail("the tilesheet has no such tile");
    }
}

QJSValue ScriptTile::tilesheet() const {
    return host().wrap<ScriptSheet>(m_cell.tile.sheet);
}

int ScriptTile::number() const {
    return sheet().numberOf(m_cell.tile.key);
}

QString ScriptTile::className() const {
    return toQt(sheet().tile(m_cell.tile.key).className);
}

void ScriptTile::setClassName(const QString& name) {
    edit([&](TileData& tile) { tile.className = name.toStdString(); });
}

QJSValue ScriptTile::flipped(bool x, bool y, bool diagonal) const {
    return cellToScript(host(), {m_cell.tile, {x, y, diagonal, m_cell.flips.hexagonal}});
}

Properties ScriptTile::properties() const {
    return sheet().tile(m_cell.tile.key).properties;
}

void ScriptTile::editProperties(const std::function<void(Properties&)>& change) {
    edit([&](TileData& tile) { change(tile.properties); });
}

QString ScriptSheet::name() const {
    return toQt(sheet().name);
}

void ScriptSheet::setName(const QString& name) {
    renameSheet(host().project, m_id, name.toStdString());
}

QJSValue ScriptSheet::tiles() const {
    return host().arrayOf(sheet().keys(),
                          [this](TileKey key) { return cellToScript(host(), {{m_id, key}}); });
}

QJSValue ScriptSheet::tile(int id) const {
    const TileKey key = sheet().keyOf(std::max(id, 0));
    return cellToScript(host(), id >= 0 && sheet().hasTile(key) ? Cell{{m_id, key}} : Cell{});
}

void ScriptSheet::editProperties(const std::function<void(Properties&)>& change) {
    change(host().existing(host().project.sheets.edit(m_id)).properties);
}

QString ScriptClip::name() const {
    return toQt(clip().name);
}

void ScriptClip::setName(const QString& name) {
    renameClip(m_host.project, m_id, name.toStdString());
}

QJSValue ScriptClip::frames() const {
    return m_host.arrayOf(clip().frames, [this](const Frame& frame) {
        const bool isTile = frame.unit == FrameUnit::Tiles && frame.area.size() == Size{1, 1};
        QJSValue object = m_host.engine.newObject();
        object.setProperty(
            "tile",
            cellToScript(m_host, isTile ? Cell{{frame.sheet, frame.area.origin()}} : Cell{}));
        object.setProperty("milliseconds", frame.milliseconds);
        return object;
    });
}

bool ScriptClip::checkFrame(double frame) const {
    return m_host.check(frame, 0, static_cast<double>(clip().frames.size()) - 1, "the frame");
}

bool ScriptClip::checkDuration(double milliseconds) const {
    return m_host.check(milliseconds, 1, limits::milliseconds, "the duration");
}

void ScriptClip::addFrame(const QJSValue& tile, double milliseconds) {
    const auto* shown = qobject_cast<ScriptTile*>(tile.toQObject());
    if (!shown) {
        m_host.fail("a frame shows a tile");
    } else if (checkDuration(milliseconds)) {
        insertFrames(edited(), clip().frames.size(),
                     {Frame::ofTile(shown->cell().tile, qRound(milliseconds))});
    }
}

void ScriptClip::setDuration(double frame, double milliseconds) {
    if (checkFrame(frame) && checkDuration(milliseconds)) {
        setFrameDurations(edited(), {static_cast<std::size_t>(frame)}, qRound(milliseconds));
    }
}

void ScriptClip::removeFrame(double frame) {
    if (checkFrame(frame)) {
        removeFrames(edited(), {static_cast<std::size_t>(frame)});
    }
}

void ScriptClip::remove() {
    removeClip(m_host.project, m_id);
}

} // namespace tilestride::ui
