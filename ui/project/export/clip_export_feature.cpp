#include "ui/project/export/clip_export_feature.h"

#include "core/edit/workspace.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/file_dialogs.h"
#include "ui/kit/context/shell.h"
#include "ui/project/export/clip_export_dialog.h"
#include "ui/project/files/file_controller.h"
#include "ui/project/files/run_write.h"

#include <QRegularExpression>
#include <QSettings>

namespace tilestride::ui {
namespace {

class ClipExportCommands {
    Q_DECLARE_TR_FUNCTIONS(ClipExportCommands)
    using Kind = ClipExportDialog::Kind;

public:
    explicit ClipExportCommands(EditorContext& context) : m_context(context) {}

    void gif() const {
        const Clip* current = m_context.workspace.currentClip();
        const auto options = ask(Kind::Gif, {current ? current->id : project().clips[0].id});
        if (!options) {
            return;
        }
        if (const auto file = askForFileToWrite(
                m_context, tr("Export GIF"), tr("Animated GIF (*.gif)"), name(*options, ".gif"))) {
            write(exportGif, *options, *file);
        }
    }

    void sheet() const {
        std::vector<ClipId> filled;
        for (const Clip& clip : project().clips) {
            if (!clip.frames.empty()) {
                filled.push_back(clip.id);
            }
        }
        const auto options = ask(Kind::Sheet, std::move(filled));
        if (!options) {
            return;
        }
        const auto file = askForFileToWrite(m_context, tr("Export Sprite Sheet"),
                                            tr("Sprite sheet, JSON and PNG (*.json)"),
                                            name(*options, "-sheet.json"));
        if (file) {
            write(exportSheet, *options, *file);
        }
    }

private:
    const Project& project() const { return m_context.workspace.project(); }

    std::optional<ClipExport> ask(Kind kind, std::vector<ClipId> clips) const {
        QSettings& settings = m_context.settings;
        const char* scaleKey = kind == Kind::Gif ? "clipExport/gifScale" : "clipExport/sheetScale";
        const char* paddingKey = "clipExport/padding";
        ClipExport options{std::move(clips)};
        options.scale = settings.value(scaleKey, options.scale).toInt();
        options.padding = settings.value(paddingKey, options.padding).toInt();
        ClipExportDialog dialog(kind, project(), options, m_context.shell.mainWidget());
        if (dialog.exec() != QDialog::Accepted) {
            return std::nullopt;
        }
        options = dialog.options();
        settings.setValue(scaleKey, options.scale);
        settings.setValue(paddingKey, options.padding);
        return options;
    }

    std::filesystem::path name(const ClipExport& options, const char* ending) const {
        const Clip* only =
            options.clips.size() == 1 ? project().clips.find(options.clips[0]) : nullptr;
        const QString stem = toQt(only ? only->name : project().name)
                                 .replace(QRegularExpression(R"([/\\:*?"<>|\x00-\x1f])"), "-");
        return toPath((stem.isEmpty() ? tr("clips") : stem) + ending);
    }

    void write(auto exportClips, const ClipExport& options,
               const std::filesystem::path& file) const {
        WriteGuard guard = m_context.files.exportGuard();
        guard.allow(file);
        const auto result = runWrite(
            m_context.shell.mainWidget(), tr("Exporting “%1”…").arg(toQt(file.filename())), file,
            guard, [exportClips, snapshot = project(), options](const Output& output) {
                // The window's cache is for its own thread.
                ImageCache images;
                return exportClips(snapshot, images, options, output);
            });
        if (result) {
            report(*result, file);
        }
    }

    void report(const Result<>& result, const std::filesystem::path& file) const {
        if (result) {
            m_context.shell.showMessage(tr("Exported %1").arg(toQt(file)));
        } else {
            m_context.shell.showError(tr("The animation could not be exported."), result.error());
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
