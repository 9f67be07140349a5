#include "core/tools/objects/create/text_tool.h"

#include "core/edit/ops/entity_ops.h"
#include "core/tools/objects/create/placing.h"

namespace tilestride {

namespace {

Color textColorFor(const Level& level) {
    const Color ground = level.background.value_or(Color{});
    const bool isLight = ground.red + ground.green + ground.blue > 3 * 128;
    return isLight ? Color{} : Color::white();
}

} // namespace

const char* TextTool::hint() const {
    return translatable("Click and type. Enter ends, Shift+Enter starts a line, Esc cancels.");
}

std::unique_ptr<Drag> TextTool::begin(const PointerEvent& event) {
    const Workspace& workspace = setup().workspace;
    TextTarget target{{}, setup().snapping(event.modifiers).nearest(event.position)};
    const auto entity = entityAt(workspace.project(), *workspace.currentLevel(), event.position,
                                 event.screenPixel, *workspace.motionTime);
    if (entity && entity->view.has(component::text)) {
        target = {entity->id(), entity->bounds().origin()};
    }
    setup().options->textWanted.notify(target);
    return nullptr;
}

void TextTool::decorate(Overlay& overlay, const std::optional<PointerEvent>& /*pointer*/) const {
    overlay.cursor = CursorShape::Cross;
}

void writeText(Workspace& workspace, const TextTarget& target, const std::string& text, Vec2 size) {
    if (trimmed(text).empty() || !workspace.currentLevel()) {
        return;
    }
    const auto write = [&](Entity& entity, const Prefab* prefab, Vec2 /*offset*/) {
        const EntityView view(entity, prefab);
        if (view.get(field::text) == text) {
            return;
        }
        changeField(entity, prefab, field::text, text);
        if (const RectF box = view.placement().box; !view.get(field::wrap)) {
            resizeEntity(entity, prefab,
                         {box.x, box.y, std::max(box.width, size.x), std::max(box.height, size.y)});
        }
    };
    if (target.entity) {
        workspace.document.edit(translatable("Edit Text"), [&](Project& draft) {
            changeEntities(draft, *workspace.level, {target.entity}, write);
        });
        return;
    }
    Placing placing = Placing::ofShape(workspace, ShapeKind::Rectangle);
    placing.entity.position = target.position - placing.offset;
    setField(placing.entity.components, field::textColor, textColorFor(*workspace.currentLevel()));
    write(placing.entity, nullptr, {});
    placing.commit(workspace, translatable("Add Text"));
}

} // namespace tilestride
