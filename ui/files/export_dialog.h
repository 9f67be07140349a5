#pragma once

#include "core/base/result.h"
#include "core/io/file/export_options.h"
#include "ui/context/editor_context.h"
#include "ui/tasks/worker.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace tilestride {
struct Format;
}

namespace tilestride::ui {

/// Asks for an export's file and options, starting from the project's last ones, and lists what the
/// format cannot hold. It is accepted only once the user has agreed to replace what is in the way.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `suggestion` is for a project that was never exported. `imported` is the file of another
    /// program that the project was read from, if any.
    ExportDialog(EditorContext& context, const std::filesystem::path& suggestion,
                 std::filesystem::path imported);

    std::filesystem::path file() const;
    ExportOptions options() const;
    /// Those that the user has been shown.
    const Warnings& losses() const { return m_losses; }

    void accept() override;
    void done(int result) override;

private:
    void layOut();
    void fillIn(const std::filesystem::path& file, const ExportOptions& options);
    const Format& format() const;
    void chooseFormat(const Format& wanted);
    void followEnding();
    void followFormat();
    /// Without `chosen`: all of them, or the current one if the format holds only one.
    void listLevels(std::optional<LevelId> chosen);
    void enableOptions();
    /// Starts to find them; the dialog does not wait.
    void listLosses();
    void showLosses();
    void browse();
    bool confirmReplacing();

    EditorContext& m_context;
    std::filesystem::path m_imported;
    /// What a file name without a folder is relative to.
    std::filesystem::path m_folder;
    /// A file that may be replaced without another question.
    std::filesystem::path m_agreed;
    std::vector<const Format*> m_formats;
    Warnings m_losses;
    std::unique_ptr<Task<Warnings>> m_rehearsal;

    QComboBox* m_format;
    QLineEdit* m_file;
    QComboBox* m_level;
    QComboBox* m_encoding;
    QCheckBox* m_keepExternal;
    QCheckBox* m_gather;
    QSpinBox* m_extrude;
    QListWidget* m_lossList;
    QFormLayout* m_form;
    QPushButton* m_export = nullptr;
};

} // namespace tilestride::ui
