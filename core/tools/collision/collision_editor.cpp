#include "core/tools/collision/collision_editor.h"

#include "core/base/text.h"

namespace tilestride {

CollisionEditor::CollisionEditor(Workspace& workspace)
    : m_workspace(workspace), m_followsTiles(workspace.selectedTiles.changed.connect([this] {
          select({});
          tilesChanged.notify();
      })) {}

std::optional<TileKey> CollisionEditor::shownTile() const {
    const Tilesheet* sheet = m_workspace.currentSheet();
    const auto& spans = m_workspace.selectedTiles->spans();
    if (!sheet || spans.empty()) {
        return std::nullopt;
    }
    const TileKey first{spans.front().left, spans.front().y};
    return sheet->hasTile(first) ? std::optional(first) : std::nullopt;
}

Picture CollisionEditor::picture() const {
    const auto key = shownTile();
    return key ? m_workspace.currentSheet()->pictureOf(*key) : Picture{};
}

CollisionShapes CollisionEditor::shapes() const {
    const auto key = shownTile();
    return key ? m_workspace.currentSheet()->tile(*key).collision : CollisionShapes{};
}

std::optional<CollisionShape> CollisionEditor::selectedShape() const {
    const CollisionShapes all = shapes();
    return m_selected && *m_selected < all.size() ? std::optional(all[*m_selected]) : std::nullopt;
}

bool CollisionEditor::tilesDiffer() const {
    if (!picture()) {
        return false;
    }
    const Tilesheet& sheet = *m_workspace.currentSheet();
    const CollisionShapes shown = shapes();
    const Size size = picture().source.size();
    bool differ = false;
    m_workspace.selectedTiles->forEachCell([&](TileKey key) {
        differ = differ || (sheet.hasTile(key) &&
                            sheet.tile(key).collision !=
                                stretchedShapes(shown, size, sheet.pictureOf(key).source.size()));
    });
    return differ;
}

Vec2 CollisionEditor::snapped(Vec2 point) const {
    return snapsToPixels ? Vec2{std::round(point.x), std::round(point.y)} : point;
}

Vec2 CollisionEditor::placed(Vec2 point) const {
    const RectF tile = tileBounds();
    return snapped({std::clamp(point.x, 0.0, tile.width), std::clamp(point.y, 0.0, tile.height)});
}

Edit CollisionEditor::assigning(CollisionShapes shapes) const {
    return [id = *m_workspace.sheet, tiles = *m_workspace.selectedTiles,
            size = picture().source.size(), assigned = std::move(shapes)](Project& draft) {
        if (Tilesheet* sheet = draft.sheets.edit(id); sheet && !size.empty()) {
            setCollision(*sheet, tiles, assigned, size);
        }
    };
}

Edit CollisionEditor::replacingSelected(const CollisionShape& shape) const {
    CollisionShapes all = shapes();
    if (m_selected && *m_selected < all.size()) {
        all[*m_selected] = shape;
    }
    return assigning(std::move(all));
}

void CollisionEditor::select(std::optional<std::size_t> index) {
    m_selected = index;
    selectionChanged.notify();
}

void CollisionEditor::add(const CollisionShape& shape) {
    CollisionShapes all = shapes();
    all.push_back(shape);
    document().edit(translatable("Add Collision Shape"), assigning(all));
    select(all.size() - 1);
}

void CollisionEditor::removeSelected() {
    CollisionShapes all = shapes();
    if (m_selected && *m_selected < all.size()) {
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(*m_selected));
        select({});
        document().edit(translatable("Delete Collision Shape"), assigning(std::move(all)));
    }
}

void CollisionEditor::setKind(CollisionKind kind) {
    m_kind = kind;
    if (auto shape = selectedShape()) {
        shape->kind = kind;
        document().edit(translatable("Change Collision Kind"), replacingSelected(*shape));
    }
}

CollisionKind CollisionEditor::kind() const {
    const auto shape = selectedShape();
    return shape ? shape->kind : m_kind;
}

void CollisionEditor::applyToAll() {
    document().edit(translatable("Copy Collision to Tiles"), assigning(shapes()));
}

} // namespace tilestride
