#include "ui/project/export/clip_export_feature.h"

#include "core/edit/workspace.h"
#include "core/io/file/file_names.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/file_dialogs.h"
#include "ui/kit/context/shell.h"
#include "ui/project/export/clip_export_dialog.h"
#include "ui/project/export/editor_formats.h"
#include "ui/project/files/file_controller.h"
#include "ui/project/files/format_filters.h"
#include "ui/project/files/run_write.h"

#include <QSettings>

namespace tilestride::ui {
namespace {

class ClipExportCommands {
    Q_DECLARE_TR_FUNCTIONS(ClipExportCommands)

public:
    explicit ClipExportCommands(EditorContext& context) : m_context(context) {}

    void gif() const {
        const Clip* current = m_context.workspace.currentClip();
        run("gif", tr("Export GIF"), {current ? current->id : project().clips[0].id}, ".gif");
    }

    void sheet() const {
        std::vector<ClipId> filled;
        for (const Clip& clip : project().clips) {
            if (!clip.frames.empty()) {
                filled.push_back(clip.id);
            }
        }
        run("sheet", tr("Export Sprite Sheet"), std::move(filled), "-sheet.json");
    }

private:
    const Project& project() const { return m_context.workspace.project(); }

    void run(std::string_view formatName, const QString& title, std::vector<ClipId> clips,
             const char* ending) const {
        const Format& format = **editorFormats().writerFor({}, formatName);
        const auto options = ask(format, title, std::move(clips));
        if (!options) {
            return;
        }
        const Clip* only =
            options->clips.size() == 1 ? project().clips.find(options->clips[0]) : nullptr;
        const std::string& stem = only ? only->name : project().name;
        const QString name = stem.empty() ? tr("clips") : toQt(portableFileName(stem));
        if (const auto file =
                askForFileToWrite(m_context, title, filterFor(format), toPath(name + ending))) {
            write(*file, *options);
        }
    }

    std::optional<ExportOptions> ask(const Format& format, const QString& title,
                                     std::vector<ClipId> clips) const {
        const auto keyOf = [&](const FormatOption* option) {
            return QString("clipExport/%1/%2").arg(toQt(format.name), toQt(option->name));
        };
        ExportOptions options{.clips = std::move(clips)};
        for (const FormatOption* option : format.options) {
            options.set(*option, m_context.settings.value(keyOf(option), option->initial).toInt());
        }
        ClipExportDialog dialog(format, project(), options, m_context.shell.mainWidget());
        dialog.setWindowTitle(title);
        if (dialog.exec() != QDialog::Accepted) {
            return std::nullopt;
        }
        options = dialog.options();
        for (const FormatOption* option : format.options) {
            m_context.settings.setValue(keyOf(option), options.valueOf(*option));
        }
        return options;
    }

    void write(const std::filesystem::path& file, const ExportOptions& options) const {
        WriteGuard guard = m_context.files.exportGuard();
        guard.allow(file);
        const auto result =
            runWrite(m_context.shell.mainWidget(), tr("Exporting “%1”…").arg(toQt(file.filename())),
                     file, guard, [snapshot = project(), options](const Output& output) {
                         return exportFile(snapshot, output, options, editorFormats());
                     });
        if (result && *result) {
            m_context.shell.showMessage(tr("Exported %1").arg(toQt(file)));
        } else if (result) {
            m_context.shell.showError(tr("The animation could not be exported."), result->error());
        }
    }

    EditorContext& m_context;
};

} // namespace

void installClipExport(EditorContext& context) {
    constexpr int group = 90;
    const ClipExportCommands commands(context);
    const auto hasClips = [&context] { return !context.workspace.project().clips.empty(); };
    context.actions.add({.id = "clip.exportGif",
                         .text = ClipExportCommands::tr("Export GIF…"),
                         .menu = Menu::Animation,
                         .group = group,
                         .run = [commands] { commands.gif(); },
                         .enabled = hasClips});
    context.actions.add({.id = "clip.exportSheet",
                         .text = ClipExportCommands::tr("Export Sprite Sheet…"),
                         .menu = Menu::Animation,
                         .group = group,
                         .run = [commands] { commands.sheet(); },
                         .enabled = hasClips});
}

} // namespace tilestride::ui
