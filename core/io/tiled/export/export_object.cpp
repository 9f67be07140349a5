#include "core/io/tiled/export/export_object.h"

#include "core/base/limits.h"
#include "core/io/tiled/export/object_geometry.h"
#include "core/io/tiled/objects/component_properties.h"
#include "core/io/tiled/objects/kept_ids.h"
#include "core/io/tiled/objects/object_components.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/property_list.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

bool isFromTemplate(const Prefab& prefab) {
    return prefab.foreign.contains(notes::templateFile);
}

/// Empty if it has none, or takes its tile's.
std::string classFor(const EntityView& view, const TileData& tile) {
    const Entity& entity = view.entity();
    if (entity.foreign.contains(notes::tileClass) && entity.className == tile.className) {
        return {};
    }
    if (!entity.className.empty()) {
        return entity.className;
    }
    const Prefab* prefab = view.prefab();
    if (prefab && isFromTemplate(*prefab) && !cameFromTiled(entity.foreign)) {
        if (const std::string_view own =
                prefab->className.empty() ? notedClass(prefab->foreign) : prefab->className;
            !own.empty()) {
            return std::string(own);
        }
    }
    const std::string behaviour(classOfBehaviour(view.components()));
    return behaviour.empty() && prefab && !isFromTemplate(*prefab) ? prefab->name : behaviour;
}

/// An object without a name has its prefab's, unless its class says as much.
std::string nameFor(const EntityView& view, const std::string& className) {
    const Entity& entity = view.entity();
    const Prefab* prefab = view.prefab();
    if (!entity.name.empty() || !prefab || cameFromTiled(entity.foreign)) {
        return entity.name;
    }
    if (isFromTemplate(*prefab)) {
        return std::string(noted(prefab->foreign, notes::templateName));
    }
    return prefab->name == className ? std::string() : prefab->name;
}

Properties propertiesBeyond(const EntityView& view, const TileData& tile) {
    return withoutThose(view.properties(), [&](const Property& own) {
        const Value* ofTile = tile.properties.find(own.name);
        return ofTile && *ofTile == own.value &&
               view.entity().foreign.contains(std::string(notes::tileProperty) + own.name);
    });
}

Text textFor(const EntityView& view) {
    Text text{
        view.get(field::text),
        view.get(field::font),
        static_cast<int>(std::clamp<std::int64_t>(view.get(field::fontSize), 0, limits::imageSide)),
        view.get(field::textColor),
        view.get(field::bold),
        view.get(field::italic),
        view.get(field::wrap),
        fromEnumValue<TextAlign>(view.get(field::alignX)),
        fromEnumValue<TextAlign>(view.get(field::alignY))};
    for (const auto& [key, value] : view.entity().foreign) {
        if (key.starts_with(notes::text)) {
            text.foreign.emplace(key.substr(notes::text.size()), value);
        }
    }
    // Justified text is read as starting at the left, so any other alignment was chosen since.
    if (text.alignX != TextAlign::Start) {
        text.foreign.erase("tiled.halign");
    }
    return text;
}

Motion motionFor(const Entity& entity, bool turnsAlike, const Complain& complain) {
    Motion motion = entity.motion;
    if (motion.tracks.erase(TrackKind::Clip) != 0) {
        complain("keyframes that change the clip are left out");
    }
    if (!turnsAlike &&
        motion.tracks.erase(TrackKind::Rotation) + motion.tracks.erase(TrackKind::Scale) != 0) {
        complain("rotation and scale keyframes are left out where an object has a scale or a pivot "
                 "that Tiled lacks");
    }
    if (!motion.tracks.empty()) {
        complain("Tiled does not play keyframes: they are kept in the property tilestride.motion");
    }
    return motion;
}

bool looksTheSameInTiled(const EntityView& view, const Tilesheet& sheet, TileKey key) {
    const auto fit = fromEnumValue<SpriteFit>(view.get(field::fit));
    const Vec2 box = view.get(field::size);
    const Vec2 picture = toVec2(sheet.pictureOf(key).source.size());
    const bool scales =
        fit == SpriteFit::Stretch || fit == SpriteFit::Contain || fit == SpriteFit::Cover;
    if (box == picture || (scales && box.x * picture.y == box.y * picture.x)) {
        return true;
    }
    const Vec2 anchor{view.get(field::anchorX), view.get(field::anchorY)};
    return fit == objectFitOf(sheet) && (!hasAnchor(fit) || anchor == Vec2{0.5, 0.5});
}

/// Its components, less those parts of its sprite that the object stands for or cannot show.
Components componentsFor(const EntityView& view, const Cell& cell, const Project& project,
                         const Complain& complain) {
    Components components = view.components();
    const auto sprite = components.find(component::sprite);
    if (sprite == components.end()) {
        return components;
    }
    if (cell.empty()) {
        if (view.get(field::tile) || view.get(field::clip)) {
            complain("a sprite that is not one tile in a box is left out");
        }
        components.erase(sprite);
        return components;
    }
    if (view.get(field::clip) == tileShown(project, cell).clip) {
        sprite->second.remove(field::clip.name);
    }
    if (!looksTheSameInTiled(view, *project.sheets.find(cell.tile.sheet), cell.tile.key)) {
        complain("Tiled stretches a sprite over its object, or fits it in the middle: its own fit "
                 "is kept as a property");
    }
    return components;
}

} // namespace

Object exportObject(const EntityView& entity, const Grid& grid, ExportContext& context) {
    const Project& project = context.project();
    const std::string place = fmt::format("object \"{}\" at {}, {}", entity.displayName(),
                                          entity.entity().position.x, entity.entity().position.y);
    const auto complain = [&](std::string cause) { context.warn(place, std::move(cause)); };

    const Cell wanted = cellShownBy(entity, project);
    const std::uint32_t gid = context.gidOf(wanted);
    const Cell cell = gid != 0 ? wanted : Cell{};
    const TileData& tile = tileShown(project, cell);
    const std::string className = classFor(entity, tile);

    Object object{partFrom(nameFor(entity, className), {}, entity.entity().foreign)};
    object.className = className;
    object.gid = gid;
    object.opacity = std::clamp(entity.get(field::opacity), 0.0, 1.0);
    object.visible = entity.get(field::visible);
    const bool turnsAlike = placeObject(object, entity, cell, project, grid);
    if (entity.has(component::text) && gid == 0 && object.shape == ShapeKind::Rectangle) {
        object.text = textFor(entity);
    }

    Properties properties = propertiesBeyond(entity, tile);
    putComponents(
        properties, componentsFor(entity, cell, project, complain),
        componentsOf(object, className.empty() ? tile.className : className, cell, project, grid),
        complain);
    putMotion(properties, motionFor(entity.entity(), turnsAlike, complain));
    object.properties = context.exportProperties(properties, place);
    return object;
}

void nameAsExported(Entity& entity, const Project& project) {
    const EntityView view(project, entity);
    const TileData& tile = tileShown(project, cellShownBy(view, project));
    const std::string className = classFor(view, tile);
    entity.name = nameFor(view, className);
    entity.className = className.empty() ? tile.className : className;
}

} // namespace tilestride::tiled
