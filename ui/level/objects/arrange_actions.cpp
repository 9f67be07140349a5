#include "ui/level/objects/arrange_actions.h"

#include "core/tools/objects/arrange_commands.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/kit/context/shell.h"

#include <QMenu>
#include <QToolBar>

namespace tilestride::ui {

namespace {

class ArrangeActions {
    Q_DECLARE_TR_FUNCTIONS(ArrangeActions)

public:
    explicit ArrangeActions(EditorContext& context) : m_context(context) {}

    QList<QAction*> addFlips() {
        const QString menu = tr("Flip and Rotate");
        return {add({.id = "flipHorizontally",
                     .text = tr("Flip Objects Horizontally"),
                     .submenu = menu,
                     .icon = "flip-horizontal",
                     .keys = {"Shift+H"}},
                    1, flipSelectedEntities, ArrangeAxis::Horizontal),
                add({.id = "flipVertically",
                     .text = tr("Flip Objects Vertically"),
                     .submenu = menu,
                     .icon = "flip-vertical",
                     .keys = {"Shift+V"}},
                    1, flipSelectedEntities, ArrangeAxis::Vertical),
                add({.id = "rotateLeft",
                     .text = tr("Rotate Objects Left"),
                     .submenu = menu,
                     .icon = "rotate-left",
                     .keys = {"Shift+L"}},
                    1, turnSelectedEntities, -90.0),
                add({.id = "rotateRight",
                     .text = tr("Rotate Objects Right"),
                     .submenu = menu,
                     .icon = "rotate-right",
                     .keys = {"Shift+R"}},
                    1, turnSelectedEntities, 90.0)};
    }

    void addDepthMoves() {
        const auto addMove = [&](const char* id, const QString& text, const char* key,
                                 DepthMove move) {
            add({.id = id,
                 .text = text,
                 .submenu = tr("Depth"),
                 .keys = {key},
                 .scope = &m_context.canvas},
                1, restackSelectedEntities, move);
        };
        addMove("toFront", tr("Bring to Front"), "Home", DepthMove::ToFront);
        addMove("forward", tr("Bring Forward"), "PgUp", DepthMove::Forward);
        addMove("backward", tr("Send Backward"), "PgDown", DepthMove::Backward);
        addMove("toBack", tr("Send to Back"), "End", DepthMove::ToBack);
    }

    QList<QAction*> addAlignments() {
        const QString menu = tr("Align and Distribute");
        const auto align = [&](const QString& side, const QString& text, ArrangeAxis axis,
                               double share) {
            return add(
                {.id = "align." + side, .text = text, .submenu = menu, .icon = "align-" + side}, 1,
                alignSelectedEntities, axis, share);
        };
        const auto distribute = [&](const QString& way, const QString& text, ArrangeAxis axis) {
            return add({.id = "distribute." + way,
                        .text = text,
                        .submenu = menu,
                        .icon = "distribute-" + way},
                       3, distributeSelectedEntities, axis);
        };
        return {align("left", tr("Align Left Edges"), ArrangeAxis::Horizontal, 0),
                align("center", tr("Align Centres"), ArrangeAxis::Horizontal, 0.5),
                align("right", tr("Align Right Edges"), ArrangeAxis::Horizontal, 1),
                align("top", tr("Align Top Edges"), ArrangeAxis::Vertical, 0),
                align("middle", tr("Align Middles"), ArrangeAxis::Vertical, 0.5),
                align("bottom", tr("Align Bottom Edges"), ArrangeAxis::Vertical, 1),
                distribute("horizontal", tr("Distribute Horizontally"), ArrangeAxis::Horizontal),
                distribute("vertical", tr("Distribute Vertically"), ArrangeAxis::Vertical)};
    }

    void addOpacities() {
        for (const int percent : {100, 75, 50, 25}) {
            add({.id = "opacity" + QString::number(percent),
                 .text = tr("Object Opacity %1%").arg(percent),
                 .submenu = tr("Opacity")},
                1, setSelectedEntitiesOpacity, percent / 100.0);
        }
    }

    void addGrouping() {
        add({.id = "group", .text = tr("Group Objects"), .icon = "link", .keys = {"Shift+G"}}, 2,
            groupSelectedEntities, true);
        add({.id = "ungroup", .text = tr("Ungroup Objects"), .keys = {"Shift+U"}}, 1,
            groupSelectedEntities, false);
    }

    void addLayerChoice() {
        add({.id = "moveToLayer", .text = tr("Move to Layer…"), .icon = "layer-object"}, 1,
            offerLayers, &m_context.canvas);
    }

private:
    static void offerLayers(Workspace& workspace, QWidget* parent) {
        auto* menu = new QMenu(parent);
        menu->setObjectName("objects.layers");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto offer = [&](const QString& text, LayerId layer) {
            menu->addAction(text, menu,
                            [&workspace, layer] { moveSelectedEntitiesToLayer(workspace, layer); });
        };
        auto layers = placedLayers(*workspace.currentLevel());
        std::ranges::reverse(layers);
        for (const PlacedLayer& placed : layers) {
            if (placed.layer->as<ObjectLayer>() && !placed.style.locked) {
                offer(withoutMnemonics(toQt(placed.layer->name)), placed.layer->id);
            }
        }
        menu->addSeparator();
        offer(tr("A New Layer"), workspace.document.ids().next<LayerId>());
        menu->popup(QCursor::pos());
    }

    /// It is enabled while an object tool shows at least `fewest` selected entities.
    template <class Command, class... Arguments>
    QAction* add(ActionSpec spec, std::size_t fewest, Command command, Arguments... arguments) {
        EditorContext& context = m_context;
        spec.id.prepend("object.");
        spec.menu = Menu::Object;
        spec.group = 10;
        spec.run = [&context, command, arguments...] { command(context.workspace, arguments...); };
        spec.enabled = [&context, fewest] {
            return isObjectToolCurrent(context.tools) &&
                   context.workspace.selectedEntities->size() >= fewest;
        };
        return context.actions.add(std::move(spec));
    }

    EditorContext& m_context;
};

} // namespace

void installArrangeActions(EditorContext& context) {
    ArrangeActions actions(context);
    QList<QAction*> buttons = actions.addFlips();
    actions.addDepthMoves();
    buttons << nullptr << actions.addAlignments();
    actions.addOpacities();
    actions.addGrouping();
    actions.addLayerChoice();
    QToolBar* bar = makePanelBar(buttons);
    bar->setObjectName("options.arrange");
    context.shell.addToolOptions({tool::selectObjects}, bar);
}

} // namespace tilestride::ui
