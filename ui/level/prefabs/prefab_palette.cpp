#include "ui/level/prefabs/prefab_palette.h"

#include "core/tools/objects/object_tools.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/theme/editor_colors.h"
#include "ui/level/prefabs/prefab_list_model.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace tilestride::ui {

namespace {

/// Gives every item the same size, whatever its name.
class PrefabTileDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        constexpr int width = 66;
        constexpr int padding = 10;
        return {width, PrefabListModel::thumbnailSide + option.fontMetrics.height() + padding};
    }
};

} // namespace

PrefabPalette::PrefabPalette(EditorContext& context)
    : m_context(context), m_model(new PrefabListModel(context.workspace, context.images, this)) {
    setObjectName("prefabs.list");
    setAccessibleName(tr("Prefabs"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setDragDropMode(DragOnly);
    setEditTriggers(EditKeyPressed);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setIconSize({PrefabListModel::thumbnailSide, PrefabListModel::thumbnailSide});
    setItemDelegate(new PrefabTileDelegate(this));
    QFont captionFont = font();
    captionFont.setPixelSize(fontInfo().pixelSize() * 7 / 8);
    setFont(captionFont);
    setModel(m_model);

    connect(this, &QListView::clicked, this,
            [&context] { context.tools.current.set(tool::placePrefab); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &PrefabPalette::followWorkspace);
    listen(context.workspace.prefab.changed, this, [this] { followWorkspace(); });
    followWorkspace();
}

void PrefabPalette::renameCurrent() {
    followWorkspace();
    setFocus();
    if (state() != EditingState) {
        edit(currentIndex());
    }
}

void PrefabPalette::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (const PrefabId prefab = m_model->prefabAt(current)) {
        m_context.workspace.prefab.set(prefab);
    }
}

void PrefabPalette::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(editorColors(palette()).dimText);
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Add a prefab, or select an object and make one from it."));
    }
}

void PrefabPalette::followWorkspace() {
    setCurrentIndex(m_model->indexOf(*m_context.workspace.prefab));
}

} // namespace tilestride::ui
