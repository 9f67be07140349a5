#pragma once

#include "core/edit/workspace.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace tilestride::ui {

class ImageCache;

/// The project's prefabs, with thumbnails. Editing an item renames its prefab.
class PrefabListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// Of a drag. It holds the prefab's id as text.
    static constexpr const char* mimeType = "application/x-tilestride-prefab";
    static constexpr int thumbnailSide = 36;

    PrefabListModel(Workspace& workspace, ImageCache& images, QObject* parent = nullptr);

    PrefabId prefabAt(const QModelIndex& index) const;
    QModelIndex indexOf(PrefabId prefab) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {mimeType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    void follow();

    Workspace& m_workspace;
    ImageCache& m_images;
    /// The version that the views know.
    Collection<Prefab> m_prefabs;
    mutable std::map<PrefabId, QPixmap> m_thumbnails;
};

} // namespace tilestride::ui
