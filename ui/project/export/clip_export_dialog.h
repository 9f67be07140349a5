#pragma once

#include "ui/project/export/option_fields.h"

#include <QDialog>

class QListWidget;

namespace tilestride::ui {

/// Asks which clips to export, and how large.
class ClipExportDialog : public QDialog {
    Q_OBJECT

public:
    ClipExportDialog(const Format& format, const Project& project, const ExportOptions& offered,
                     QWidget* parent);

    ExportOptions options() const;

private:
    std::vector<ClipId> m_ids;
    QListWidget* m_clips;
    OptionFields* m_options = nullptr;
};

} // namespace tilestride::ui
