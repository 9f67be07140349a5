#include "ui/painting/painting_feature.h"

#include "core/tools/paint/paint_tools.h"
#include "ui/canvas/level_canvas.h"
#include "ui/context/edit_router.h"
#include "ui/context/listen.h"
#include "ui/context/tool_action.h"

#include <QCoreApplication>

namespace tilestride::ui {

namespace {

class Painting {
    Q_DECLARE_TR_FUNCTIONS(Painting)

public:
    static void addToolActions(EditorContext& context) {
        const auto add = [&](const char* tool, const QString& text, const char* icon,
                             const char* key) {
            addToolAction(context, tool, {.text = text, .group = 10, .icon = icon, .keys = {key}});
        };
        add(tool::brush, tr("Brush"), "brush", "B");
        add(tool::eraser, tr("Eraser"), "eraser", "E");
        add(tool::shapes, tr("Rectangle"), "shape-rectangle", "P");
        add(tool::fill, tr("Fill"), "fill", "F");
    }

    static void handleEditCommands(EditorContext& context) {
        const auto handle = [&](EditCommand command, void (*run)(Workspace&)) {
            context.editRouter.handle(&context.canvas, command,
                                      [&context, run] { run(context.workspace); });
        };
        handle(EditCommand::Delete, eraseSelectedCells);
        handle(EditCommand::SelectAll, selectAllCells);
        handle(EditCommand::SelectNone,
               [](Workspace& workspace) { workspace.selectedCells.set({}); });
    }
};

} // namespace

void installPainting(EditorContext& context) {
    keepConnected(addPaintTools(context.tools, context.workspace), &context.actions);
    Painting::addToolActions(context);
    Painting::handleEditCommands(context);
}

} // namespace tilestride::ui
