#include "ui/level/layers/layer_tree_model.h"

#include "core/edit/ops/layer_ops.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/theme/icons.h"

#include <QFont>
#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>

namespace tilestride::ui {
namespace {

constexpr const char* layerMimeType = "application/x-tilestride-layer";

QFont boldFont() {
    QFont font;
    font.setBold(true);
    return font;
}

QVariant nameData(const PlacedLayer& placed, int role) {
    constexpr std::array icons{"layer-tile",  "layer-value", "layer-object",
                               "layer-image", "layer-group", "layer-rules"};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return toQt(placed.layer->name);
    case Qt::DecorationRole:
        return themedIcon(icons.at(placed.layer->content.index()));
    case Qt::FontRole:
        return placed.layer->definition ? QVariant(boldFont()) : QVariant();
    case Qt::ToolTipRole:
        return placed.layer->definition ? QVariant(LayerTreeModel::tr("Shared by all levels"))
                                        : QVariant();
    case Qt::ForegroundRole:
        return placed.style.visible ? QVariant() : QGuiApplication::palette().placeholderText();
    default:
        return {};
    }
}

QVariant switchData(bool state, const char* icon, const QString& description, int role) {
    switch (role) {
    case Qt::EditRole:
        return state;
    case Qt::DecorationRole:
        return themedIcon(icon);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return description;
    default:
        return {};
    }
}

bool lookTheSame(const PlacedLayer& a, const PlacedLayer& b) {
    return a.layer->name == b.layer->name && a.layer->definition == b.layer->definition &&
           a.layer->style == b.layer->style &&
           a.layer->content.index() == b.layer->content.index() &&
           a.style.visible == b.style.visible;
}

} // namespace

LayerTreeModel::LayerTreeModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), m_workspace(workspace) {
    listen(workspace.level.changed, this, [this] { follow(); });
    listen(workspace.document.changed, this, [this](const ChangeSet& changes) {
        const LevelChange* change = changes.find(m_shown.id);
        if (changes.replaced || (change && change->layers)) {
            follow();
        }
    });
    follow();
}

LayerId LayerTreeModel::layerAt(const QModelIndex& index) const {
    return index.isValid() ? LayerId{index.internalId()} : LayerId{};
}

QModelIndex LayerTreeModel::indexOf(LayerId id) const {
    const auto found = m_layers.find(id);
    if (found == m_layers.end()) {
        return {};
    }
    const PlacedLayer& placed = found->second;
    const auto row = &childrenOf(indexOf(placed.parent)).back() - placed.layer;
    return createIndex(static_cast<int>(row), NameColumn, id.value);
}

QModelIndex LayerTreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, childrenOf(parent).rbegin()[row].id.value);
}

QModelIndex LayerTreeModel::parent(const QModelIndex& index) const {
    const PlacedLayer* placed = placedAt(index);
    return placed ? indexOf(placed->parent) : QModelIndex();
}

int LayerTreeModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > NameColumn ? 0 : static_cast<int>(childrenOf(parent).size());
}

int LayerTreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

Qt::ItemFlags LayerTreeModel::flags(const QModelIndex& index) const {
    const PlacedLayer* placed = placedAt(index);
    if (!placed) {
        return Qt::ItemIsDropEnabled;
    }
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    flags.setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
    return flags.setFlag(Qt::ItemIsDropEnabled, placed->layer->as<GroupLayer>() != nullptr);
}

QVariant LayerTreeModel::data(const QModelIndex& index, int role) const {
    const PlacedLayer* placed = placedAt(index);
    if (!placed) {
        return {};
    }
    const LayerStyle& own = placed->layer->style;
    switch (index.column()) {
    case VisibleColumn:
        return own.visible ? switchData(true, "visible", tr("Visible"), role)
                           : switchData(false, "hidden", tr("Hidden"), role);
    case LockedColumn:
        return own.locked ? switchData(true, "locked", tr("Locked"), role)
                          : switchData(false, "unlocked", tr("Unlocked"), role);
    default:
        return nameData(*placed, role);
    }
}

bool LayerTreeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const LayerId id = layerAt(index);
    // Not `m_shown`: an open editor commits as its layer goes, before this model has heard.
    const Level* current = m_workspace.currentLevel();
    if (role != Qt::EditRole || !current || !findLayer(*current, id) ||
        value.toString().isEmpty()) {
        return false;
    }
    const auto edit = [&](const char* label, const std::function<void(Layer&)>& change) {
        m_workspace.editLevel(label, [&](Level& level) { change(*editLayer(level, id)); });
    };
    const bool on = value.toBool();
    switch (index.column()) {
    case VisibleColumn:
        edit(on ? translatable("Show Layer") : translatable("Hide Layer"),
             [on](Layer& layer) { layer.style.visible = on; });
        break;
    case LockedColumn:
        edit(on ? translatable("Lock Layer") : translatable("Unlock Layer"),
             [on](Layer& layer) { layer.style.locked = on; });
        break;
    default:
        edit(translatable("Rename Layer"),
             [&](Layer& layer) { layer.name = value.toString().toStdString(); });
    }
    return true;
}

QStringList LayerTreeModel::mimeTypes() const {
    return {layerMimeType};
}

QMimeData* LayerTreeModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new QMimeData;
    data->setData(layerMimeType, QByteArray::fromStdString(layerAt(indexes.value(0)).toString()));
    return data;
}

bool LayerTreeModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row,
                                  int /*column*/, const QModelIndex& parent) {
    const auto id = LayerId::parse(data->data(layerMimeType).toStdString());
    if (!id || !m_layers.contains(*id)) {
        return false;
    }
    // No row means onto a group, which puts it on top there, or below the last of all layers.
    const int count = static_cast<int>(childrenOf(parent).size());
    const int above = row >= 0 ? row : (parent.isValid() ? 0 : count);
    const LayerSlot slot{layerAt(parent), static_cast<std::size_t>(std::max(0, count - above))};
    m_workspace.editLevel(translatable("Move Layer"),
                          [&](Level& level) { moveLayer(level, *id, slot); });
    return true;
}

void LayerTreeModel::follow() {
    const Level* current = m_workspace.currentLevel();
    Level level = current ? *current : Level{};
    const bool isNewTree = !haveSameLayerTree(level, m_shown);
    if (isNewTree) {
        beginResetModel();
    }
    // Moving a level leaves its layers where they are, so `before` holds while `level` does.
    std::swap(m_shown, level);
    const LayersById before = std::exchange(m_layers, layersById(m_shown));
    if (isNewTree) {
        endResetModel();
        return;
    }
    for (const auto& [id, old] : before) {
        if (const QModelIndex first = indexOf(id);
            first.isValid() && !lookTheSame(old, *placedAt(first))) {
            emit dataChanged(first, first.siblingAtColumn(ColumnCount - 1));
        }
    }
}

const PlacedLayer* LayerTreeModel::placedAt(const QModelIndex& index) const {
    const auto found = m_layers.find(layerAt(index));
    return found != m_layers.end() ? &found->second : nullptr;
}

const std::vector<Layer>& LayerTreeModel::childrenOf(const QModelIndex& parent) const {
    static const std::vector<Layer> none;
    if (!parent.isValid()) {
        return m_shown.layers;
    }
    const PlacedLayer* placed = placedAt(parent);
    const auto* group = placed ? placed->layer->as<GroupLayer>() : nullptr;
    return group ? group->layers : none;
}

} // namespace tilestride::ui
