#include "ui/level/selection/clipboard_actions.h"

#include "core/edit/clipboard/clipping_json.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "core/tools/selection/cell_mover.h"
#include "core/tools/selection/clipboard_commands.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/edit_router.h"
#include "ui/kit/context/shell.h"
#include "ui/kit/tasks/run_task.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tilestride::ui {

namespace {

struct LevelClipboard {
    Q_DECLARE_TR_FUNCTIONS(LevelClipboard)
};

/// Says whether it is on the clipboard now.
bool putOnClipboard(EditorContext& context, const Clipping& clipping) {
    if (clipping.empty()) {
        context.shell.showMessage(LevelClipboard::tr("Select tiles or objects to copy."));
        return false;
    }
    const auto written = runTask(context.shell.mainWidget(), LevelClipboard::tr("Copying…"),
                                 [clipping](const Progress&) { return writeClipping(clipping); });
    if (!written) {
        return false;
    }
    const Result<std::string>& text = *written;
    if (!text) {
        context.shell.showError(LevelClipboard::tr("The selection could not be copied."),
                                text.error());
        return false;
    }
    auto* data = new QMimeData;
    data->setData(clippingMimeType, QByteArray::fromStdString(*text));
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void pasteFromClipboard(EditorContext& context, PaintOptions& options) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(clippingMimeType)) {
        context.shell.showMessage(LevelClipboard::tr("The clipboard holds no tiles or objects."));
        return;
    }
    auto read = runTask(context.shell.mainWidget(), LevelClipboard::tr("Pasting…"),
                        [text = data->data(clippingMimeType).toStdString()](const Progress&) {
                            return readClipping(text);
                        });
    if (!read) {
        return;
    }
    Result<Clipping>& clipping = *read;
    if (!clipping) {
        context.shell.showMessage(
            LevelClipboard::tr("Nothing was pasted: %1").arg(toQt(clipping.error().message())));
        return;
    }
    context.tools.cancelDrag();
    const auto& pointer = context.tools.pointer();
    const Vec2 middle = pointer ? pointer->position : context.canvas.viewport().center();
    if (const char* refusal = pasteClipping(context.workspace, context.tools, options,
                                            std::move(*clipping), middle)) {
        context.shell.showMessage(translated(refusal));
    }
}

} // namespace

void installClipboard(EditorContext& context, const std::shared_ptr<PaintOptions>& options) {
    const auto copy = [&context, options] {
        return putOnClipboard(context, isObjectToolCurrent(context.tools)
                                           ? copySelectedEntities(context.workspace)
                                           : copySelectedCells(context.workspace, *options));
    };
    EditRouter& router = context.editRouter;
    router.handle(&context.canvas, EditCommand::Copy, copy);
    router.handle(&context.canvas, EditCommand::Cut, [&context, options, copy] {
        if (copy()) {
            eraseSelectedCells(context.workspace, *options);
        }
    });
    router.handleWhile([&context] { return isObjectToolCurrent(context.tools); }, &context.canvas,
                       EditCommand::Cut,
                       [&context, copy] {
                           if (copy()) {
                               deleteSelectedEntities(context.workspace);
                           }
                       });
    router.handle(&context.canvas, EditCommand::Paste,
                  [&context, options] { pasteFromClipboard(context, *options); });
}

} // namespace tilestride::ui
