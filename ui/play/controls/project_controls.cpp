#include "ui/play/controls/project_controls.h"

#include "core/edit/workspace.h"
#include "core/io/file/game_folder.h"
#include "ui/kit/context/shell.h"
#include "ui/project/files/file_controller.h"

#include <QWidget>

namespace tilestride::ui {

ControlsStore::ControlsStore(EditorContext& context)
    : QObject(context.shell.mainWidget()), m_context(context) {
    connect(&context.files, &FileController::opened, this, [this] { m_unsaved.reset(); });
    connect(&context.files, &FileController::saved, this, &ControlsStore::writeUnsaved);
}

ControlsStore& ControlsStore::of(EditorContext& context) {
    return *context.shell.mainWidget()->findChild<ControlsStore*>();
}

LoadedControls ControlsStore::load() const {
    LoadedControls loaded = loadControls(gameFolderOf(m_context.files.path()));
    if (m_unsaved) {
        loaded.controls = *m_unsaved;
    }
    return loaded;
}

Result<> ControlsStore::store(const Controls& controls, BrokenControls broken) {
    const std::filesystem::path folder = gameFolderOf(m_context.files.path());
    if (folder.empty()) {
        m_unsaved = controls;
        // So that closing the window asks first.
        m_context.workspace.document.markModified();
    } else if (Result<> saved = saveControls(controls, folder, broken); !saved) {
        return saved;
    } else {
        m_unsaved.reset();
    }
    emit changed(controls);
    return {};
}

void ControlsStore::writeUnsaved() {
    if (!m_unsaved) {
        return;
    }
    const Controls controls = *m_unsaved;
    if (const Result<> stored = store(controls, BrokenControls::Refuse); !stored) {
        m_context.shell.showError(tr("The project was saved, but not its controls."),
                                  stored.error());
    }
}

Controls projectControls(EditorContext& context) {
    LoadedControls loaded = ControlsStore::of(context).load();
    if (loaded.mistake) {
        context.shell.showWarnings(
            ControlsStore::tr("The controls file has a mistake, so it is not used."),
            {*loaded.mistake});
    }
    return std::move(loaded.controls);
}

} // namespace tilestride::ui
