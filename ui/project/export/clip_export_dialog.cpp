#include "ui/project/export/clip_export_dialog.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/context/dialog_buttons.h"

#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace tilestride::ui {

ClipExportDialog::ClipExportDialog(Kind kind, const Project& project, const ClipExport& offered,
                                   QWidget* parent)
    : QDialog(parent), m_clips(new QListWidget), m_scale(new QSpinBox), m_padding(new QSpinBox) {
    const bool isSheet = kind == Kind::Sheet;
    setWindowTitle(isSheet ? tr("Export Sprite Sheet") : tr("Export GIF"));

    m_clips->setObjectName("exportClips");
    m_clips->setAccessibleName(tr("Clips to export"));
    if (isSheet) {
        m_clips->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_clips->setToolTip(tr("Hold Ctrl or Shift to choose several clips"));
    }
    for (const Clip& clip : project.clips) {
        m_ids.push_back(clip.id);
        auto* item = new QListWidgetItem(toQt(clip.name), m_clips);
        if (std::ranges::count(offered.clips, clip.id) > 0) {
            item->setSelected(true);
            if (!m_clips->currentItem()) {
                m_clips->setCurrentItem(item, QItemSelectionModel::NoUpdate);
            }
        }
    }
    m_scale->setObjectName("exportScale");
    m_scale->setToolTip(tr("Enlarges the frames, without smoothing"));
    m_scale->setRange(1, ClipExport::mostScale);
    m_scale->setSuffix(tr(" ×"));
    m_scale->setValue(offered.scale);
    m_padding->setObjectName("exportPadding");
    m_padding->setToolTip(tr("Clear pixels between the frames, and around them"));
    m_padding->setRange(0, ClipExport::mostPadding);
    m_padding->setSuffix(tr(" px"));
    m_padding->setValue(offered.padding);

    auto* buttons = makeDialogButtons(*this);
    QPushButton* proceed = buttons->button(QDialogButtonBox::Ok);
    proceed->setText(tr("Export…"));
    auto* form = new QFormLayout(this);
    form->addRow(isSheet ? tr("&Clips") : tr("&Clip"), m_clips);
    form->addRow(tr("&Scale"), m_scale);
    form->addRow(tr("&Padding"), m_padding);
    form->setRowVisible(m_padding, isSheet);
    form->addRow(buttons);

    const auto offerExport = [=, this] { proceed->setEnabled(!m_clips->selectedItems().empty()); };
    offerExport();
    connect(m_clips, &QListWidget::itemSelectionChanged, proceed, offerExport);
}

ClipExport ClipExportDialog::options() const {
    ClipExport chosen{.scale = m_scale->value(), .padding = m_padding->value()};
    for (int row = 0; row < m_clips->count(); ++row) {
        if (m_clips->item(row)->isSelected()) {
            chosen.clips.push_back(m_ids[static_cast<std::size_t>(row)]);
        }
    }
    return chosen;
}

} // namespace tilestride::ui
