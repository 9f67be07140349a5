#pragma once

#include "ui/project/export/clip_export.h"

#include <QDialog>

class QListWidget;
class QSpinBox;

namespace tilestride::ui {

/// Asks which clips to export, and how large.
class ClipExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind { Gif, Sheet };

    ClipExportDialog(Kind kind, const Project& project, const ClipExport& offered, QWidget* parent);

    ClipExport options() const;

private:
    std::vector<ClipId> m_ids;
    QListWidget* m_clips;
    QSpinBox* m_scale;
    QSpinBox* m_padding;
};

} // namespace tilestride::ui
