#include "ui/level/outline/outline_model.h"

#include "core/edit/find/outline_parts.h"
#include "core/model/entity_view.h"
#include "core/scene/object_colors.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/icons.h"

#include <QPixmap>

namespace tilestride::ui {

OutlineModel::OutlineModel(Workspace& workspace, int columns, Describe describe, QObject* parent)
    : QAbstractItemModel(parent),
      m_workspace(workspace),
      m_columns(columns),
      m_describe(std::move(describe)) {}

void OutlineModel::setRows(Outline rows) {
    beginResetModel();
    m_rows = std::move(rows);
    m_children.assign(m_rows.size() + 1, {});
    m_places.clear();
    for (const OutlineRow& row : m_rows) {
        std::vector<int>& siblings = m_children[row.parent + 1];
        siblings.push_back(static_cast<int>(m_places.size()));
        m_places.push_back(static_cast<int>(siblings.size()) - 1);
    }
    endResetModel();
}

QModelIndex OutlineModel::indexOf(int row, int column) const {
    return row < 0 ? QModelIndex() : createIndex(m_places[row], column, static_cast<quintptr>(row));
}

QItemSelection
OutlineModel::selectionWhere(const std::function<bool(const OutlineRow&)>& isSelected) const {
    const auto isWanted = [&](int row) { return isSelected(m_rows[row]); };
    QItemSelection selection;
    for (const std::vector<int>& siblings : m_children) {
        for (auto first = std::ranges::find_if(siblings, isWanted); first != siblings.end();) {
            const auto end = std::find_if_not(first, siblings.end(), isWanted);
            selection.append({indexOf(*first), indexOf(*std::prev(end), m_columns - 1)});
            first = std::find_if(end, siblings.end(), isWanted);
        }
    }
    return selection;
}

const std::vector<int>& OutlineModel::childrenOf(const QModelIndex& parent) const {
    return m_children[parent.isValid() ? parent.internalId() + 1 : 0];
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOf(childrenOf(parent)[row], column) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    return index.isValid() ? indexOf(m_rows[index.internalId()].parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const OutlineRow& row = m_rows[index.internalId()];
    if (role == Qt::ToolTipRole) {
        const QString text = data(index, Qt::DisplayRole).toString();
        return text.isEmpty() ? text : asRichText(text);
    }
    if (QVariant own = m_describe(row, index.column(), role); own.isValid() || index.column() > 0) {
        return own;
    }
    if (role == Qt::EditRole) {
        return toQt(ownNameOf(m_workspace.project(), row));
    }
    if (role == Qt::DisplayRole) {
        return nameOf(row);
    }
    return role == Qt::DecorationRole ? iconOf(row) : QVariant();
}

QString OutlineModel::nameOf(const OutlineRow& row) const {
    const Project& project = m_workspace.project();
    const std::optional<Searchable> part = partOf(project, row);
    if (row.kind == OutlineRow::Kind::Group) {
        return tr("Group");
    }
    if (const Tilesheet* sheet = part ? project.sheets.find({row.id}) : nullptr;
        sheet && row.kind == OutlineRow::Kind::Tile) {
        return tr("%1, tile %2").arg(toQt(sheet->name), QString::number(sheet->numberOf(row.tile)));
    }
    if (part && part->entity) {
        const std::string& name = EntityView(project, *part->entity).displayName();
        return name.empty() ? tr("Object %1").arg(toQt(shownId(*part->entity))) : toQt(name);
    }
    return toQt(ownNameOf(project, row));
}

QVariant OutlineModel::iconOf(const OutlineRow& row) const {
    const Project& project = m_workspace.project();
    if (const std::optional<Searchable> part = partOf(project, row); part && part->entity) {
        const EntityView view(project, *part->entity);
        if (view.has(component::sprite)) {
            return themedIcon("sprite");
        }
        QPixmap swatch(10, 10);
        swatch.fill(toQt(ObjectColors(project, *part->level, *part->layer)
                             .of(*part->entity, view.get(field::color))));
        return QIcon(swatch);
    }
    // In the order of the kinds.
    constexpr std::array icons{"folder", "level",  "layers",   "link",
                               "entity", "prefab", "tilesheet"};
    return themedIcon(icons.at(static_cast<std::size_t>(row.kind)));
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    m_workspace.document.edit(translatable("Rename"), [&](Project& draft) {
        renamePart(draft, m_rows[index.internalId()], value.toString().trimmed().toStdString());
    });
    return true;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    using enum OutlineRow::Kind;
    const OutlineRow::Kind kind = m_rows[index.internalId()].kind;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsEditable, index.column() == 0 && kind != Group && kind != Tile);
    flags.setFlag(Qt::ItemIsDragEnabled, kind == Level);
    flags.setFlag(Qt::ItemIsDropEnabled, kind == Folder);
    return flags;
}

} // namespace tilestride::ui
