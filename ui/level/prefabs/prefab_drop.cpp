#include "ui/level/prefabs/prefab_drop.h"

#include "core/tools/objects/object_tools.h"
#include "ui/canvas/level_canvas.h"
#include "ui/level/prefabs/prefab_list_model.h"

#include <QDropEvent>
#include <QMimeData>

namespace tilestride::ui {

namespace {

/// Plays the drag to the place tool, which shows the preview and places as it would for a click.
class PrefabDropFilter final : public QObject {
public:
    explicit PrefabDropFilter(EditorContext& context)
        : QObject(&context.canvas), m_context(context) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        switch (event->type()) {
        case QEvent::DragEnter:
        case QEvent::DragMove:
        case QEvent::Drop:
            return follow(*static_cast<QDropEvent*>(event));
        case QEvent::DragLeave:
            m_context.tools.leave();
            return false;
        default:
            return false;
        }
    }

private:
    bool follow(QDropEvent& event) {
        const auto prefab =
            PrefabId::parse(event.mimeData()->data(PrefabListModel::mimeType).toStdString());
        if (!prefab || !m_context.workspace.project().prefabs.contains(*prefab)) {
            return false;
        }
        ToolBox& tools = m_context.tools;
        m_context.workspace.prefab.set(*prefab);
        tools.current.set(tool::placePrefab);
        const PointerEvent pointer{
            .position = m_context.canvas.viewport().toPlane(event.position()),
            .modifiers = {.control = event.modifiers().testFlag(Qt::ControlModifier)}};
        tools.move(pointer);
        if (event.type() == QEvent::Drop) {
            tools.press(pointer);
            tools.release(pointer);
            m_context.canvas.setFocus();
        }
        event.setDropAction(Qt::CopyAction);
        event.accept();
        return true;
    }

    EditorContext& m_context;
};

} // namespace

void acceptPrefabDrops(EditorContext& context) {
    context.canvas.setAcceptDrops(true);
    context.canvas.installEventFilter(new PrefabDropFilter(context));
}

} // namespace tilestride::ui
