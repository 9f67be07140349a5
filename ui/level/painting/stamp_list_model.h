#pragma once

#include "core/edit/workspace.h"

#include <QAbstractListModel>

namespace tilestride::ui {

class ImageCache;

/// The project's saved stamps. Editing a row renames its stamp.
class StampListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 40;

    StampListModel(Workspace& workspace, ImageCache& images, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void followProject();
    void redraw();

    Workspace& m_workspace;
    ImageCache& m_images;
    /// As the views last heard of them.
    std::vector<SavedStamp> m_stamps;
};

} // namespace tilestride::ui
