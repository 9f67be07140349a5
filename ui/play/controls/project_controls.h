#pragma once

#include "core/io/controls/controls_file.h"
#include "ui/kit/context/editor_context.h"

#include <QObject>

namespace tilestride::ui {

/// The open project's controls: in its file, or here until the project is first saved.
class ControlsStore : public QObject {
    Q_OBJECT

public:
    explicit ControlsStore(EditorContext& context);
    /// The one that `installControls` gave the window.
    static ControlsStore& of(EditorContext& context);

    /// Reads the file each time, so that what a text editor changed counts.
    LoadedControls load() const;
    Result<> store(const Controls& controls, BrokenControls broken);

signals:
    void changed(const tilestride::Controls& controls);

private:
    void writeUnsaved();

    EditorContext& m_context;
    std::optional<Controls> m_unsaved;
};

/// The controls to play with. It tells the user of a mistake in the file, and gives the defaults.
Controls projectControls(EditorContext& context);

} // namespace tilestride::ui
