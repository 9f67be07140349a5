#include "ui/project/scripts/engine/script_levels.h"

#include "core/edit/find/query.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/frame_ops.h"
#include "core/edit/ops/group_ops.h"
#include "core/edit/ops/layer_ops.h"
#include "core/edit/ops/property_ops.h"
#include "core/io/json/model_fields.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/scripts/engine/script_art.h"
#include "ui/project/scripts/engine/script_values.h"

namespace tilestride::ui {
namespace {

QJSValue layersToScript(ScriptHost& host, LevelId level, const std::vector<Layer>& layers) {
    return host.arrayOf(
        layers, [&](const Layer& layer) { return host.wrap<ScriptLayer>(level, layer.id); });
}

bool checkCoordinate(ScriptHost& host, double number) {
    return host.check(number, -limits::pixelCoordinate, limits::pixelCoordinate, "a coordinate");
}

/// NaN lies outside every layer.
Point cellAt(double x, double y) {
    return {floorToInt(std::isnan(x) ? limits::pixelCoordinate : x),
            floorToInt(std::isnan(y) ? limits::pixelCoordinate : y)};
}

} // namespace

QString ScriptLevel::name() const {
    return toQt(level().name);
}

void ScriptLevel::setName(const QString& name) {
    if (name.trimmed().isEmpty()) {
        host().fail("a level needs a name");
    } else {
        edited().name = name.toStdString();
    }
}

QJSValue ScriptLevel::layers() const {
    return layersToScript(host(), m_id, level().layers);
}

QJSValue ScriptLevel::objects() const {
    std::vector<EntityId> all;
    forEachEntity(level(), [&](const Entity& each, const PlacedLayer&) { all.push_back(each.id); });
    return host().arrayOf(all, [this](EntityId id) { return host().wrap<ScriptObject>(m_id, id); });
}

QJSValue ScriptLevel::addLayer(const QString& name, const QString& type) {
    const std::map<QString, LayerContent> kinds{
        {"tiles", TileLayer{}}, {"values", ValueLayer{}}, {"objects", ObjectLayer{}}};
    if (!kinds.contains(type)) {
        host().fail(R"(a new layer's type is "tiles", "values" or "objects")");
        return {};
    }
    const auto id = host().ids.next<LayerId>();
    tilestride::addLayer(edited(), makeLayer(id, name.toStdString(), kinds.at(type)));
    return host().wrap<ScriptLayer>(m_id, id);
}

void ScriptLevel::resize(double width, double height) {
    if (host().check(width, 1, limits::levelSide, "the width") &&
        host().check(height, 1, limits::levelSide, "the height")) {
        reframeLevel(edited(), {0, 0, floorToInt(width), floorToInt(height)});
    }
}

void ScriptLevel::remove() {
    if (host().project.levels.size() == 1) {
        host().fail("a project keeps its last level");
    } else {
        host().project.levels.remove(m_id);
    }
}

void ScriptLevel::editProperties(const std::function<void(Properties&)>& change) {
    change(edited().properties);
}

QString ScriptLayer::name() const {
    return toQt(layer().name);
}

void ScriptLayer::setName(const QString& name) {
    edited().name = name.toStdString();
}

QString ScriptLayer::type() const {
    return codec::layerTypeNames.at(layer().content.index());
}

QJSValue ScriptLayer::layers() const {
    const auto* group = layer().as<GroupLayer>();
    return group ? layersToScript(host(), m_level, group->layers) : host().engine.newArray();
}

QJSValue ScriptLayer::objects() const {
    const auto* own = layer().as<ObjectLayer>();
    return host().arrayOf(own ? own->entities : Collection<Entity>(), [this](const Entity& each) {
        return host().wrap<ScriptObject>(m_level, each.id);
    });
}

QJSValue ScriptLayer::cell(double x, double y) const {
    const Layer& own = layer();
    if (const auto* tiles = own.as<TileLayer>()) {
        return cellToScript(host(), tiles->tiles.at(cellAt(x, y)));
    }
    const auto* values = own.as<ValueLayer>();
    if (!values) {
        host().fail("only layers of tiles or values have cells");
    }
    const std::uint32_t value = values ? values->values.at(cellAt(x, y)) : 0;
    return value != 0 ? QJSValue(value) : QJSValue::NullValue;
}

void ScriptLayer::setCell(double x, double y, const QJSValue& cell) {
    Layer& own = edited();
    const Point at = cellAt(x, y);
    const auto* tile = qobject_cast<ScriptTile*>(cell.toQObject());
    if (!paintableCells(level(), own).contains(at)) {
        host().fail(QString("the cell %1, %2 is outside the layer").arg(x).arg(y));
    } else if (auto* tiles = own.as<TileLayer>(); tiles && (tile || cell.isNull())) {
        tiles->tiles.set(at, tile ? tile->cell() : Cell{});
    } else if (auto* values = own.as<ValueLayer>(); values && (cell.isNumber() || cell.isNull())) {
        if (host().check(cell.toNumber(), 0, 0x1p28 - 1, "a value")) {
            values->values.set(at, cell.toUInt());
        }
    } else {
        host().fail("a layer of tiles takes a tile or null, and one of values a number or null");
    }
}

QJSValue ScriptLayer::addObject(double x, double y, const QString& prefab) {
    const Collection<Prefab>& prefabs = host().project.prefabs;
    const auto found = std::ranges::find(prefabs, prefab.toStdString(), &Prefab::name);
    if (!layer().as<ObjectLayer>()) {
        host().fail("only an object layer takes objects");
    } else if (found == prefabs.end() && !prefab.isEmpty()) {
        host().fail("there is no prefab \"" + prefab + '"');
    } else if (checkCoordinate(host(), x) && checkCoordinate(host(), y)) {
        const Prefab model = found != prefabs.end() ? *found : Prefab{};
        std::vector<Entity> made = groupFromPrefab(model, {x, y}, host().ids);
        if (made.empty()) {
            made.push_back({host().ids.next<EntityId>(), model.id, {}, model.className, {x, y}});
        }
        for (const Entity& entity : made) {
            addEntity(editedLevel(), m_id, entity);
        }
        return host().wrap<ScriptObject>(m_level, made.front().id);
    }
    return {};
}

void ScriptLayer::remove() {
    removeLayer(editedLevel(), m_id);
}

void ScriptLayer::editProperties(const std::function<void(Properties&)>& change) {
    change(edited().properties);
}

ProblemPlace ScriptObject::place() const {
    return {m_level, host().existing(layerOfEntity(ownLevel(), m_id)).id, m_id};
}

QString ScriptObject::id() const {
    return toQt(shownId(view().entity()));
}

QString ScriptObject::name() const {
    return toQt(view().entity().name);
}

QString ScriptObject::className() const {
    return toQt(view().entity().className);
}

QString ScriptObject::prefab() const {
    return view().prefab() ? toQt(view().prefab()->name) : QString();
}

void ScriptObject::setAxis(double Vec2::* axis, double place) {
    if (checkCoordinate(host(), place)) {
        edited().position.*axis = place;
    }
}

void ScriptObject::setSide(double Vec2::* axis, double length) {
    if (host().check(length, 0, limits::pixelCoordinate, "a size")) {
        const RectF box = view().placement().box;
        Vec2 size = box.size();
        size.*axis = length;
        const Vec2 position = view().entity().position;
        resizeEntity(edited(), view().prefab(), RectF::at(box.origin(), size));
        edited().position = position;
    }
}

QJSValue ScriptObject::field(const QString& component, const QString& name) const {
    const std::string owner = component.toStdString();
    const Value* value = view().has(owner) ? view().find(owner, name.toStdString()) : nullptr;
    return value ? toScript(host(), *value, m_level) : QJSValue();
}

void ScriptObject::setField(const QString& component, const QString& name, const QJSValue& value) {
    const std::string owner = component.toStdString();
    const FieldType* type = findFieldType(owner, name.toStdString());
    const auto made = type ? fromScript(host(), value, &type->defaultValue) : std::nullopt;
    if (!made || !haveSameType(*made, type->defaultValue)) {
        host().fail(QString(type ? "%1.%2 holds another type" : "there is no field %1.%2")
                        .arg(component, name));
        return;
    }
    edited().removedComponents.erase(owner);
    if (!view().has(owner)) {
        edited().components.try_emplace(owner);
    }
    changeField(edited(), view().prefab(), owner, type->name, *made);
}

void ScriptObject::remove() {
    removeEntities(editedLevel(), {m_id});
}

void ScriptObject::editProperties(const std::function<void(Properties&)>& change) {
    change(edited().properties);
}

} // namespace tilestride::ui
