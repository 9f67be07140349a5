#include "ui/level/painting/stamp_list_model.h"

#include "core/edit/ops/stamp_ops.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/level/painting/stamp_thumbnail.h"

#include <QIcon>

namespace tilestride::ui {

StampListModel::StampListModel(Workspace& workspace, ImageCache& images, QObject* parent)
    : QAbstractListModel(parent),
      m_workspace(workspace),
      m_images(images),
      m_stamps(workspace.project().stamps) {
    listen(workspace.document.changed, this, [this](const ChangeSet& changes) {
        if (changes.replaced || changes.info || !changes.sheets.empty()) {
            followProject();
        }
    });
    connect(&images, &ImageCache::changed, this, &StampListModel::redraw);
}

int StampListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_stamps.size());
}

QVariant StampListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const SavedStamp& saved = m_stamps[index.row()];
    const QString name = toQt(saved.name);
    switch (role) {
    case Qt::DisplayRole:
        return saved.slot == 0 ? name : tr("%1 (key %2)").arg(name, QString::number(saved.slot));
    case Qt::EditRole:
        return name;
    case Qt::DecorationRole:
        return QIcon(stampThumbnail(m_workspace.project(), m_images, saved.stamp, thumbnailSide));
    case Qt::ToolTipRole:
        return tr("%1 × %2 cells on %n layer(s)", nullptr,
                  static_cast<int>(saved.stamp.layers.size()))
            .arg(saved.stamp.size.width)
            .arg(saved.stamp.size.height);
    default:
        return {};
    }
}

bool StampListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const std::string name = value.toString().trimmed().toStdString();
    if (!index.isValid() || role != Qt::EditRole || name.empty()) {
        return false;
    }
    m_workspace.document.edit(translatable("Rename Stamp"),
                              [&](Project& draft) { renameStamp(draft, index.row(), name); });
    return true;
}

Qt::ItemFlags StampListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

void StampListModel::followProject() {
    const std::vector<SavedStamp>& stamps = m_workspace.project().stamps;
    if (stamps.size() == m_stamps.size()) {
        m_stamps = stamps;
        redraw();
    } else {
        beginResetModel();
        m_stamps = stamps;
        endResetModel();
    }
}

void StampListModel::redraw() {
    if (!m_stamps.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace tilestride::ui
