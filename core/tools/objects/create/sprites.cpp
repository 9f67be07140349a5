#include "core/tools/objects/create/sprites.h"

namespace tilestride {

namespace {

std::optional<Placing> spriteSizedFor(const Workspace& workspace, const Picture& picture) {
    if (!picture) {
        return std::nullopt;
    }
    Placing placing = Placing::ofShape(workspace, ShapeKind::Rectangle);
    setField(placing.entity.components, field::size, toVec2(picture.source.size()));
    return placing;
}

} // namespace

std::optional<Placing> spriteOfSelectedTiles(const Workspace& workspace) {
    const Tilesheet* sheet = workspace.currentSheet();
    const Region& tiles = *workspace.selectedTiles;
    if (!sheet || tiles.empty()) {
        return std::nullopt;
    }
    const Collection<Clip>& clips = workspace.project().clips;
    const Frame frame{sheet->id, tiles.bounds()};
    auto placing = spriteSizedFor(workspace, pictureOf(workspace.project(), frame));
    if (!placing) {
        return std::nullopt;
    }
    const auto still = std::ranges::find(clips, std::vector{frame}, &Clip::frames);
    if (tiles.area() == 1 || sheet->kind == SheetKind::Collection) {
        setField(placing->entity.components, field::tile, {sheet->id, frame.area.origin()});
    } else if (still != clips.end()) {
        setField(placing->entity.components, field::clip, still->id);
    } else {
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::find(clips, name, &Clip::name) != clips.end();
        };
        placing->newClip = Clip{{}, uniqueName("sprite", isTaken), {frame}};
    }
    return placing;
}

std::optional<Placing> spriteOfCurrentClip(const Workspace& workspace) {
    const Clip* clip = workspace.currentClip();
    if (!clip || clip->frames.empty()) {
        return std::nullopt;
    }
    auto placing = spriteSizedFor(workspace, pictureOf(workspace.project(), clip->frames.front()));
    if (placing) {
        setField(placing->entity.components, field::clip, clip->id);
    }
    return placing;
}

} // namespace tilestride
