#include "core/io/formats/formats.h"
#include "core/io/native/project_files.h"
#include "core/io/tiled/export/export_map.h"
#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/import/import_map.h"
#include "core/model/built_in_prefabs.h"
#include "core/model/entity_view.h"
#include "core/play/platformer/trace.h"
#include "core/scene/modes/ruleset.h"
#include "tests/core/io/tiled/tmx/map_text.h"
#include "tests/core/io/tiled/tmx/tmx_fixture.h"
#include "tests/support/paths.h"
#include "tests/support/saving.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class TiledTripTest : public QObject {
    Q_OBJECT

    Project opened(const std::string& text) {
        Warnings warnings;
        const auto file = m_folder.write("game/map.tmx", text);
        tiled::ImportContext context(StoredIds(), file.parent_path(), warnings);
        context.project().name = "map";
        tiled::importMap(tiled::Loader(warnings).map(file), context);
        return std::move(context.project());
    }
    Project withObjects(const std::string& objects, const std::string& attributes = {},
                        const std::string& tiles = {}) {
        return opened(
            tmxMap(tmxAtlas + tiles + "</tileset><objectgroup id='4'>" + objects + "</objectgroup>",
                   attributes));
    }
    tiled::Map exported(const Project& project, const ExportOptions& options = {}) {
        m_warnings.clear();
        return tiled::exportMap(project, project.levels[0], options, m_warnings);
    }
    Project reopened(const tiled::Map& map) { return opened(tmxText(map, m_folder.path("game"))); }
    bool warned(std::string_view words) const {
        return std::ranges::any_of(m_warnings, [&](const Error& warning) {
            return warning.cause.find(words) != std::string::npos;
        });
    }
    static Collection<Entity>& entitiesOf(Project& project) {
        return project.levels.editAt(0).layers.at(0).as<ObjectLayer>()->entities;
    }
    static std::vector<tiled::Object> objectsOf(const tiled::Map& map) {
        return std::get<tiled::ObjectGroup>(map.layers.at(0).content).objects;
    }
    static std::string property(const std::string& attributes) {
        return "<properties><property " + attributes + "/></properties>";
    }

private slots:
    void meadowPlaysTheSameWhenItReturns() {
        const Project meadow =
            loadProject(sourcePath("resources/samples/meadow/meadow.stride")).value().project;
        const auto file = m_folder.path("meadow.tmx");
        for (const Level& level : meadow.levels) {
            const std::string& inputs = level.replays.at(0).inputs;
            m_warnings = exportFile(meadow, file, {.level = level.id}).value();
            const Project back = readTiledMap(file).value().project;
            QVERIFY(warned("replays"));
            QVERIFY2(playInputs(back, back.levels[0], inputs).value().csv ==
                         playInputs(meadow, level, inputs).value().csv,
                     level.name.c_str());
        }
    }

    void aDoorToItsOwnLevelBecomesAGoal() {
        Project project = withObjects("<object type='door'/><object type='door'/>");
        setField(entitiesOf(project).editAt(0).components, field::doorLevel, project.levels[0].id);
        const auto file = m_folder.path("doors.tmx");
        QVERIFY(exportFile(project, file, {}));
        Project back = readTiledMap(file).value().project;
        QVERIFY(EntityView(back, entitiesOf(back)[0]).has(component::goal));
        QVERIFY(!EntityView(back, entitiesOf(back)[1]).has(component::goal));
    }

    void idsAreKeptAndNewThingsGetOnesNeverIssued() {
        Project project = withObjects("<object id='7'/><object id='3'/>", "nextobjectid='20'");
        Entity copy = entitiesOf(project)[0];
        copy.id = EntityId{0x5000};
        entitiesOf(project).insert(0, copy);
        entitiesOf(project).editAt(2).properties.set("next", {copy.id});
        project.levels.editAt(0).layers.push_back(makeLayer(LayerId{0x5000}, "new", TileLayer{}));

        const tiled::Map map = exported(project);
        const auto objects = objectsOf(map);
        QVERIFY(objects[0].id >= 20 && map.layers[1].id >= 5);
        QCOMPARE((std::array{objects[1].id, objects[2].id, map.nextObjectId}),
                 (std::array{7, 3, objects[0].id + 1}));
        QCOMPARE(objects[2].properties.get<EntityId>("next")->value,
                 static_cast<std::uint64_t>(objects[0].id));
        QCOMPARE((std::array{map.layers[0].id, map.nextLayerId}),
                 (std::array{4, map.layers[1].id + 1}));
    }

    void anEmptyTilesetSharesItsFirstGid() {
        const Project project =
            opened(tmxMap("<tileset firstgid='1' name='none' tilewidth='8' tileheight='8'/>" +
                          tmxAtlas + "</tileset>" + tmxLayer("2,0,0,0,0,0")));
        QCOMPARE(project.levels[0].layers[0].as<TileLayer>()->tiles.at({}).tile.sheet,
                 project.sheets[1].id);
        const tiled::Map map = exported(project);
        QCOMPARE(map.tilesets.at(0).name, "none");
        QCOMPARE(map.tilesets.at(1).firstGid, 1U);
    }

    void isometricObjectsLieOnTheGround() {
        Project project =
            withObjects("<object x='8' y='0.1'><polygon points='0,0 8,0 8,8'/></object>",
                        "orientation='isometric'");
        const EntityView view(project, entitiesOf(project)[0]);
        QCOMPARE(view.entity().position.x, 7.95);
        QCOMPARE(view.get(field::points), (Points{{0, 0}, {4, 4}, {0, 8}}));
        const tiled::Object object = objectsOf(exported(project)).at(0);
        QCOMPARE(object.position, (Vec2{8, 0.1}));
        QCOMPARE(object.points, (Points{{0, 0}, {8, 0}, {8, 8}}));
    }

    void scaleAndPivotAreWorkedIntoTheObject() {
        Project project =
            withObjects("<object gid='2' x='9' y='30'/><object width='6' height='4'/>");
        for (const Vec2 scale : {Vec2{1, 1}, Vec2{-2, 1}, Vec2{0.5, -3}}) {
            for (std::size_t index = 0; index < 2; ++index) {
                Entity& entity = entitiesOf(project).editAt(index);
                setField(entity.components, field::scale, scale);
                setField(entity.components, field::pivot, {0.25, 0.5});
                setField(entity.components, field::rotation, 90);
                Project back = reopened(exported(project));
                const EntityView returned(back, entitiesOf(back)[index]);
                QCOMPARE(returned.placement().bounds(),
                         EntityView(project, entity).placement().bounds());
                QCOMPARE(returned.get(field::flipX), index == 0 && scale.x < 0);
            }
        }
    }

    void whatATileGaveIsWrittenOnlyOnceChanged() {
        Project project =
            withObjects("<object gid='1'/><object gid='1'/>", {},
                        "<tile id='0' type='Coin'>" + property("name='a' value='b'") + "</tile>");
        entitiesOf(project).editAt(1).properties.set("a", {std::string("c")});
        const auto objects = objectsOf(exported(project));
        QCOMPARE(entitiesOf(project)[0].prefab, builtin::coin);
        QVERIFY(objects[0].className.empty() && objects[0].properties.empty());
        QCOMPARE(*objects[1].properties.get<std::string>("a"), "c");
    }

    void templatesArePrefabsAndFollowAMovedProject() {
        m_folder.write("game/gem.tx",
                       "<template><object name='gem' type='coin' width='5' height='5'>" +
                           property("name='worth' type='int' value='2'") + "</object></template>");
        Project project = withObjects(
            "<object template='gem.tx'/><object template='gem.tx' width='0' height='0'/>");
        QVERIFY(saveOver(project, m_folder.path("game/game.stride")));
        std::filesystem::rename(m_folder.path("game"), m_folder.path("moved"));
        project = loadProject(m_folder.path("moved/game.stride")).value().project;

        const EntityView first(project, entitiesOf(project)[0]);
        QCOMPARE(first.prefab()->name, "gem");
        QVERIFY(first.has(component::coin) && first.entity().components.empty());
        QCOMPARE(EntityView(project, entitiesOf(project)[1]).get(field::size), Vec2{});

        const tiled::Object detached = objectsOf(exported(project)).at(0);
        QVERIFY(detached.templateFile.empty() && detached.properties.contains("worth"));
        const tiled::Object instance =
            objectsOf(exported(project, ExportOptions().set(tiled::keepExternalOption, 1))).at(0);
        QCOMPARE(instance.templateFile, m_folder.path("moved/gem.tx"));
        QVERIFY(instance.properties.empty());

        project.prefabs.edit(first.prefab()->id)->properties.remove("worth");
        QVERIFY(objectsOf(exported(project, ExportOptions().set(tiled::keepExternalOption, 1)))
                    .at(0)
                    .templateFile.empty());
        QVERIFY(warned("gem.tx"));
    }

    void componentsAndKeyframesTravelAsProperties() {
        Project project = withObjects("<object type='coin' width='8' height='8'/>");
        Entity& entity = entitiesOf(project).editAt(0);
        entity.removedComponents.emplace(component::coin);
        setField(entity.components, field::enemyPace, 2.5);
        setField(entity.components, field::doorLevel, project.levels[0].id);
        entity.motion.tracks[TrackKind::Position] = {{0, Vec2{}}, {500, Vec2{8, 0}}};

        Project back = reopened(exported(project));
        QVERIFY(warned("door"));
        const EntityView view(back, entitiesOf(back)[0]);
        QVERIFY(!view.has(component::coin) && view.properties().empty());
        QCOMPARE(view.get(field::enemyPace), 2.5);
        QCOMPARE(view.entity().motion, entity.motion);
    }

    void anEnumOfTextStaysTextWhateverItsChoices() {
        Project project = withObjects("");
        project.enumTypes = {{"Lane", {"3", "-1", "007", "'3", "left"}}};
        for (const std::string& choice : project.enumTypes[0].choices) {
            const Value lane{EnumValue{"Lane", choice}};
            project.levels.editAt(0).properties.set("lane", lane);
            const tiled::Map map = exported(project);
            const std::string xml = tmxText(map, m_folder.path());
            const std::string json = tmjText(map, m_folder.path());
            QVERIFY(xml.find("name=\"lane\" propertytype=") != std::string::npos);
            QVERIFY(json.find("\"value\": \"" + choice + "\"") != std::string::npos);
            for (const std::string& text : {xml, json}) {
                QCOMPARE(*opened(text).levels[0].properties.find("lane"), lane);
            }
        }
    }

    void aPropertyOfOursThatMakesNoSenseStaysAProperty() {
        for (const std::string name :
             {"tilestride.motion", "tilestride.enemy.pace", "tilestride."}) {
            Project project =
                withObjects("<object>" + property("name='" + name + "' value='['") + "</object>");
            QVERIFY(entitiesOf(project)[0].properties.contains(name));
            QVERIFY(entitiesOf(project)[0].components.empty());
        }
    }

    void conventionsKeepTheirSpellingUntilEdited() {
        Project project = opened(
            tmxMap(property("name='GRAVITY' value='0.50'") +
                   tmxLayer("0,0,0,0,0,0", property("name='Collides' type='bool' value='true'"))));
        tiled::Map map = exported(project);
        QCOMPARE(*map.properties.get<std::string>("GRAVITY"), "0.50");
        QCOMPARE(*map.layers[0].properties.get<bool>("Collides"), true);

        project.levels.editAt(0).settings.set("gravity", {2.0});
        project.levels.editAt(0).layers[0].collision = CollisionKind::Hazard;
        map = exported(project);
        QCOMPARE(*map.properties.get<double>("GRAVITY"), 2.0);
        QCOMPARE(map.layers[0].properties.size(), 1U);
        QCOMPARE(*map.layers[0].properties.get<bool>("hazard"), true);
    }

private:
    ScratchFolder m_folder;
    Warnings m_warnings;
};

TILESTRIDE_TEST(TiledTripTest)

} // namespace tilestride::test

#include "tiled_trip_test.moc"
