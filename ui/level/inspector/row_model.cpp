#include "ui/level/inspector/row_model.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/icons.h"
#include "ui/level/inspector/value_text.h"

#include <QFont>
#include <QPainter>

namespace tilestride::ui {
namespace {

/// The outline leaves something to click when the colour is clear or that of the panel.
QPixmap outlinedSwatch(const QColor& color) {
    constexpr int side = 14;
    QPixmap swatch(side, side);
    swatch.fill(color);
    QPainter painter(&swatch);
    painter.setPen(Qt::gray);
    painter.drawRect(0, 0, side - 1, side - 1);
    painter.end();
    return swatch;
}

} // namespace

RowModel::RowModel(const Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), m_workspace(workspace) {}

void RowModel::setRows(std::vector<Row> rows) {
    reconcile(m_root, {}, std::move(rows));
}

std::unique_ptr<RowModel::Node> RowModel::makeNode(Row row, Node& parent) {
    auto node = std::make_unique<Node>();
    node->parent = &parent;
    for (Row& child : std::exchange(row.children, {})) {
        node->children.push_back(makeNode(std::move(child), *node));
    }
    node->row = std::move(row);
    renumber(*node);
    return node;
}

void RowModel::renumber(Node& node) {
    int place = 0;
    for (const auto& child : node.children) {
        child->place = place++;
    }
}

void RowModel::reconcile(Node& node, const QModelIndex& at, std::vector<Row> rows) {
    auto& nodes = node.children;
    const auto drop = [&](int first, int end) {
        if (first < end) {
            beginRemoveRows(at, first, end - 1);
            nodes.erase(nodes.begin() + first, nodes.begin() + end);
            renumber(node);
            endRemoveRows();
        }
    };
    int place = 0;
    for (Row& row : rows) {
        const auto same = std::find_if(nodes.begin() + place, nodes.end(),
                                       [&](const auto& old) { return old->row.key == row.key; });
        if (same == nodes.end()) {
            beginInsertRows(at, place, place);
            nodes.insert(nodes.begin() + place, makeNode(std::move(row), node));
            renumber(node);
            endInsertRows();
        } else {
            Node& kept = **same;
            drop(place, kept.place);
            std::vector<Row> children = std::exchange(row.children, {});
            kept.row = std::move(row);
            reconcile(kept, index(place, NameColumn, at), std::move(children));
        }
        ++place;
    }
    drop(place, static_cast<int>(nodes.size()));
    if (place > 0) {
        emit dataChanged(index(0, NameColumn, at), index(place - 1, ButtonColumn, at));
    }
}

const RowModel::Node& RowModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Node*>(index.constInternalPointer()) : m_root;
}

QStringList RowModel::pathOf(const QModelIndex& index) const {
    QStringList path;
    for (const Node* node = &nodeAt(index); node->parent; node = node->parent) {
        path.prepend(toQt(node->row.key));
    }
    return path;
}

QModelIndex RowModel::indexOf(const QStringList& path, Column column) const {
    const Node* node = &m_root;
    for (const QString& key : path) {
        const auto found = std::ranges::find_if(
            node->children, [&](const auto& child) { return toQt(child->row.key) == key; });
        if (found == node->children.end()) {
            return {};
        }
        node = found->get();
    }
    return node->parent ? createIndex(node->place, column, node) : QModelIndex();
}

RowModel::Button RowModel::buttonOf(const Row& row) {
    if (!row.command.empty()) {
        return Button::Command;
    }
    // Adding to a list makes it an override, and its + must not turn into Revert under the pointer.
    if (row.revert && !row.add) {
        return Button::Revert;
    }
    if (!row.offers.empty()) {
        return Button::Offer;
    }
    if (row.add || row.addNamed) {
        return Button::Add;
    }
    return row.remove ? Button::Remove : Button::None;
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column,
                             nodeAt(parent).children[static_cast<std::size_t>(row)].get())
               : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& index) const {
    const Node* above = nodeAt(index).parent;
    return above && above->parent ? createIndex(above->place, NameColumn, above) : QModelIndex();
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > NameColumn ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    switch (index.column()) {
    case NameColumn:
        return nameData(rowAt(index), role);
    case ValueColumn:
        return valueData(rowAt(index), role);
    case ButtonColumn:
        return buttonData(rowAt(index), role);
    default:
        return {};
    }
}

QVariant RowModel::nameData(const Row& row, int role) const {
    const QString name = row.label ? translated(row.label) : toQt(row.key);
    if (role == Qt::DisplayRole) {
        return name;
    }
    if (role == Qt::ToolTipRole) {
        return asRichText(row.revert ? tr("%1 (overridden here)").arg(name) : name);
    }
    if (role == Qt::FontRole && (row.revert || (row.heading && row.offers.empty()))) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return {};
}

QVariant RowModel::valueData(const Row& row, int role) const {
    if (!row.value) {
        return role == Qt::DisplayRole && row.mixed ? tr("On some") : QVariant();
    }
    const Value& value = *row.value;
    if (const bool* set = value.as<bool>()) {
        const Qt::CheckState state = *set ? Qt::Checked : Qt::Unchecked;
        return role == Qt::CheckStateRole
                   ? static_cast<int>(row.mixed ? Qt::PartiallyChecked : state)
                   : QVariant();
    }
    const auto* path = value.as<std::filesystem::path>();
    if (role == Qt::DisplayRole) {
        return row.mixed ? tr("Mixed") : valueText(m_workspace, value).replace('\n', u'¶');
    }
    if (role == Qt::ToolTipRole && !row.mixed) {
        const QString text = path ? toQt(*path) : valueText(m_workspace, value);
        return text.isEmpty() ? text : asRichText(text);
    }
    if (role == Qt::DecorationRole) {
        if (const auto* color = value.as<Color>()) {
            return outlinedSwatch(toQt(row.mixed ? Color::transparent() : *color));
        }
        if (path || value.as<EntityId>()) {
            return themedIcon(path ? "folder" : "picker");
        }
    }
    return {};
}

QVariant RowModel::buttonData(const Row& row, int role) const {
    const auto describe = [role](const char* icon, const QString& text) -> QVariant {
        if (role == Qt::DecorationRole) {
            return themedIcon(icon);
        }
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? text : QVariant();
    };
    switch (buttonOf(row)) {
    case Button::Command:
        return describe("resize", tr("Change…"));
    case Button::Revert:
        return describe("revert", tr("Revert"));
    case Button::Offer:
    case Button::Add:
        return describe("add", tr("Add"));
    case Button::Remove:
        return describe("close", tr("Remove"));
    case Button::None:
        break;
    }
    return {};
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    const Row& row = rowAt(index);
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, (index.column() == NameColumn && row.rename) ||
                                          (index.column() == ValueColumn && row.change));
    return flags;
}

} // namespace tilestride::ui
