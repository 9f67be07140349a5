#pragma once

#include "ui/kit/context/editor_context.h"

#include <QLockFile>
#include <QWidget>

#include <memory>

namespace tilestride::ui {

/// Holds a lock on the window's project, and shows while another editor has that. The lock is in
/// the user's data folder, so the project's own stays clean and may be read-only.
class SecondEditorBanner : public QWidget {
    Q_OBJECT

public:
    explicit SecondEditorBanner(EditorContext& context);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followFile(const QString& lockFile);
    void claim();

    std::unique_ptr<QLockFile> m_lock;
};

} // namespace tilestride::ui
