#include "tests/core/io/native/full_project.h"

#include "core/model/components.h"

namespace tilestride::test {
namespace {

constexpr ClipId fullClip{0xc001};
constexpr PrefabId fullPrefab{0xf001};

Properties oneProperty(std::string_view name, Value value) {
    Properties properties;
    properties.set(name, std::move(value));
    return properties;
}

const Properties note = oneProperty("note", {std::string("a \"b\"\n\\ é <i>")});
const Foreign kept{{"tiled.id", "7"}, {"stride.future", R"({"a": [1, 2.5, null]})"}};

Properties everyValue(const std::filesystem::path& folder) {
    const ListValue values{{true},
                           {std::int64_t{-9'007'199'254'740'993}},
                           {2.0},
                           {1e300},
                           {std::string("end")},
                           {Color{1, 2, 3, 4}},
                           {folder / "sounds/hit.wav"},
                           {std::filesystem::path()},
                           {EnumValue{"Mood", "calm,glad"}},
                           {EntityId{0xe001}},
                           {EntityId{}},
                           {ListValue{{std::int64_t{1}}, {std::int64_t{2}}}},
                           {ListValue{}},
                           {ClassValue{"Loot", note}},
                           {Vec2{0.1, -3}},
                           {Points{{1, 2}, {3.5, 4}}},
                           {TileRef{fullAtlas, {1, 2}}},
                           {fullClip},
                           {LevelId{0xb002}}};
    Properties properties = oneProperty("all", {values});
    for (std::size_t index = 0; index < values.size(); ++index) {
        properties.set("v" + std::to_string(index), values[index]);
    }
    return properties;
}

void addSheets(Project& project, const std::filesystem::path& folder) {
    Tilesheet atlas{fullAtlas, "Atlas", SheetKind::Atlas};
    atlas.image = {folder / "art/tiles.png", {73, 61}, Color{255, 0, 255}};
    atlas.slicing = {{16, 12}, 1, 2};
    atlas.drawOffset = {-1, 2};
    auto slope = CollisionShape::polygon(CollisionKind::OneWay, {{0, 12}, {16, 0}, {16, 12}});
    slope.foreign = kept;
    atlas.tiles[{1, 2}] = {{slope}, fullClip, 0.5, "Water", note, {}, {}, kept};
    atlas.terrainSets.add({TerrainSetId{0xd001},
                           "Ground",
                           TerrainKind::Corner,
                           {{"Grass", {0, 200, 0}, 2, note, kept}},
                           {{{3, 1}, {0, 1, 0, 1, 0, 0, 0, 255}}},
                           note,
                           kept});
    atlas.properties = note;
    atlas.foreign = kept;
    Tilesheet props{fullCollection, "Props", SheetKind::Collection};
    props.tiles[{5, 0}] = {.image = {folder / "art/tree.png", {32, 48}}, .imagePart = {1, 2, 8, 9}};
    project.sheets.add(props);
    project.sheets.insert(0, atlas);
}

Entity fullEntity() {
    Entity entity{EntityId{0xe001}, fullPrefab, "Lift", "Mover", {10.25, -4}};
    setField(entity.components, field::rotation, 45);
    setField(entity.components, field::shapeKind, toEnumValue(ShapeKind::Polygon));
    setField(entity.components, field::points, {{0, 0}, {4, 0}, {0, 4}});
    entity.components["transform"].set("opacity", {std::string("of the wrong type")});
    entity.components["magnet"].set("pull", {Vec2{1, 2}});
    entity.removedComponents = {"hazard"};
    entity.properties = oneProperty("speed", {1.5});
    const Easing easing{EasingCurve::Bezier, EasingMode::Out, {0.1, 0.2}, {0.3, 1.4}};
    entity.motion = {{{TrackKind::Position, {{0, Vec2{}, easing}, {500, Vec2{32, 0}}}},
                      {TrackKind::Opacity, {{100, 0.5}}},
                      {TrackKind::Clip, {{0, fullClip}, {10, ClipId{}}}}},
                     MotionRepeat::Loop};
    entity.foreign = kept;
    return entity;
}

Level fullLevel(const std::filesystem::path& folder) {
    TileLayer ground;
    ground.tiles.fill(Region(Rect{-3, 2, 70, 1}), {{fullAtlas, {1, 2}}});
    ground.tiles.set({0, -1}, {{fullCollection, {5, 0}}, {true, false, true, false}});
    ground.tiles.set({1, -1}, {{fullAtlas, {3, 0}}, {false, true, false, true}});
    ValueLayer flags;
    flags.values.set({2, 1}, 0xffff'ffff);
    flags.meanings[0xffff'ffff] = {"Lava", {255, 0, 0}, CollisionKind::Hazard};
    ObjectLayer objects{{}, true};
    objects.entities.add(fullEntity());
    objects.entities.insert(0, {EntityId{0xe002}});
    const ImageLayer sky{{folder / "art/sky.png", {64, 64}}, true, true};

    Layer group = makeLayer(LayerId{0x1001}, "Back",
                            GroupLayer{{makeLayer(LayerId{0x1002}, "Sky", sky),
                                        makeLayer(LayerId{0x1003}, "Flags", flags)}});
    group.style = {false, true, 0.25, {9, 8, 7, 6}, {1.5, 2}, {0.5, 0}};
    group.cellSize = {8, 4};
    group.collision = CollisionKind::Solid;
    group.properties = note;
    group.foreign = kept;
    return {{LevelId{0xb001},
             "First steps",
             LevelMode::Platformer,
             {16, 12},
             {6, 4},
             true,
             {-100, 50},
             Color{10, 20, 30},
             oneProperty("gravity", {0.5}),
             {{"Best", "10 R\n5 RJ\n"}},
             note,
             kept},
            {group, makeLayer(LayerId{0x1004}, "Ground", ground),
             makeLayer(LayerId{0x1005}, "Things", objects)}};
}

Project plainerProject(const std::filesystem::path& folder) {
    Project project;
    project.name = "Everything";
    project.settings = oneProperty("walkSpeed", {3.0});
    project.enumTypes = {{"Mood", {"calm", "glad"}, true, kept}};
    project.classTypes = {{"Loot", note, kept}};
    project.stamps = {{"Bush", 3, Stamp::ofTiles(fullAtlas, Region(Rect{1, 1, 2, 2}))}};
    project.stamps[0].stamp.layers[0].name = "Ground";
    project.exports = {{folder / "out/game.json"}};
    project.exportOnSave = true;
    project.properties = everyValue(folder);
    project.foreign = kept;
    addSheets(project, folder);

    const Frame cut{fullAtlas,
                    {2, 3, 20, 10},
                    FrameUnit::Pixels,
                    40,
                    Vec2{4, 5},
                    {{"hit", {1, 2, 3, 4.5}}},
                    {{"hand", {6, 7}}},
                    {"step"},
                    kept};
    project.clips.add({fullClip,
                       "Flow",
                       {Frame::ofTile({fullAtlas, {1, 2}}, 120), cut},
                       PlayDirection::PingPongReverse,
                       3,
                       kept});

    Prefab prefab{fullPrefab, "Platform", {{"solid", {}}, {"hazard", {}}}, note, kept};
    setField(prefab.components, field::size, {32, 8});
    setField(prefab.components, field::tile, {fullAtlas, {2, 1}});
    project.prefabs.add(prefab);
    project.levels.add(fullLevel(folder));
    project.levels.insert(0, {{LevelId{0xb002}, "Title"}, {}});
    return project;
}

} // namespace

Project fullProject(const std::filesystem::path& folder) {
    Project project = plainerProject(folder);
    CollisionShape& slope = project.sheets.editAt(0).tiles.at({1, 2}).collision.at(0);
    slope.name = "Ramp";
    slope.properties = note;
    project.sheets.editAt(1).fit = TileFit::Contain;
    setField(project.prefabs.editAt(0).components, field::shapeKind,
             toEnumValue(ShapeKind::Capsule));
    Level& title = project.levels.editAt(0);
    title.lattice = {Orientation::Hexagonal, StaggerAxis::X, true, 6, DrawOrder::LeftUp};
    title.world = "Menus";
    return project;
}

Project formatOneProject(const std::filesystem::path& folder) {
    Project project = fullProject(folder);
    project.skin = oneProperty("wall", {TileRef{fullAtlas, {1, 2}}});
    project.levels.editAt(0).mode = LevelMode::Sokoban;
    project.levels.editAt(1).replays.at(0).track = "0,0 50,0";
    return project;
}

} // namespace tilestride::test
