#include "core/edit/inspect/entity_rows.h"
#include "core/edit/inspect/level_rows.h"
#include "core/edit/ops/type_ops.h"
#include "core/io/formats/formats.h"
#include "core/scene/level_scene.h"
#include "core/tools/objects/object_tools.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"

namespace tilestride::test {

/// What LDtk shows of a project, and what its fields are.
class LdtkMeaningTest : public QObject {
    Q_OBJECT

    /// Pieces of a project of one level, 64 x 32 pixels, with cells of 16. Quotes are single.
    struct Spec {
        QString definition;
        QString instance;
        QString tiles;
        QString image = "art.png";
        int tileSide = 16;
    };

    Project opened(const Spec& spec) const {
        m_folder.write("art.png", encodePng(Bitmap::blank({32, 32})));
        QString text =
            QString("{'defs':{'tilesets':[{'uid':1,'identifier':'Art','relPath':'%1',"
                    "'tileGridSize':%2}],'enums':[{'identifier':'Loot','values':[{'id':'Gem'}]}],"
                    "'levelFields':[{'identifier':'par','__type':'Int','canBeNull':true}],"
                    "'entities':[{%3 'uid':3,'identifier':'Chest','width':8,'height':8}]},"
                    "'levels':[{'identifier':'One','pxWid':64,'pxHei':32,'layerInstances':["
                    "{'__identifier':'Things','__type':'Entities','__gridSize':8,"
                    "'entityInstances':[{%4 '__identifier':'Chest','defUid':3,'px':[0,0]}]},"
                    "{%5 '__identifier':'Tiles','__type':'%6','__gridSize':16,'__cWid':4,"
                    "'__cHei':2,'__tilesetDefUid':1}]}]}")
                .arg(spec.image, QString::number(spec.tileSide), spec.definition, spec.instance,
                     spec.tiles, spec.tiles.contains("autoLayerTiles") ? "AutoLayer" : "Tiles");
        return openFile(m_folder.write("game.ldtk", text.replace('\'', '"').toStdString()))
            .value()
            .project;
    }
    /// A picture of 6 x 4 pixels, at (2, 1) in its image.
    static QString pictured(const QString& mode, Vec2 pivot = {}) {
        return QString("'renderMode':'Tile','tileRenderMode':'%1','pivotX':%2,'pivotY':%3,"
                       "'nineSliceBorders':[1,2,2,1],"
                       "'tileRect':{'tilesetUid':1,'x':2,'y':1,'w':6,'h':4},")
            .arg(mode, QString::number(pivot.x), QString::number(pivot.y));
    }
    static Project through(const Project& project, std::string_view name) {
        const ScratchFolder folder;
        exportFile(project, folder.path(name)).value();
        return openFile(folder.path(name)).value().project;
    }
    static const Entity& chestOf(const Project& project) {
        return project.levels[0].layers.back().as<ObjectLayer>()->entities[0];
    }

    /// The pixel of the image that is drawn at a point of the level.
    static std::optional<Point> pixelShown(const DrawList& list, Vec2 point) {
        std::optional<Point> pixel;
        for (const DrawItem& item : list.items) {
            const auto* part = std::get_if<PictureItem>(&item.content);
            if (!part || !part->transform.mapBounds(part->box).contains(point)) {
                continue;
            }
            const Rect& source = part->picture.source;
            const Vec2 within = point - part->transform.map(part->box.origin());
            const auto along = [part](double offset, double room, int pixels) {
                return floorToInt(part->repeat ? offset : offset / room * pixels) % pixels;
            };
            pixel = source.origin() + Point{along(within.x, part->box.width, source.width),
                                            along(within.y, part->box.height, source.height)};
        }
        return pixel;
    }

    /// The same by LDtk's rules, for an entity at the origin.
    static std::optional<Point> pixelOfLdtk(const QString& mode, Vec2 pivot, Vec2 box, Vec2 point) {
        const Vec2 picture{6, 4};
        const Vec2 inBox = point + box * pivot;
        if (mode != "FullSizeUncropped" && !RectF::at({}, box).contains(inBox)) {
            return std::nullopt;
        }
        const auto sliced = [](double at, double room, double pixels, double lead, double trail) {
            if (at > room - trail) {
                return pixels - (room - at);
            }
            return at < lead ? at : lead + std::fmod(at - lead, pixels - lead - trail);
        };
        const auto [least, most] = std::minmax({box.x / picture.x, box.y / picture.y});
        const std::map<QString, Vec2> inPicture{
            {"Stretch", inBox * Vec2{picture.x / box.x, picture.y / box.y}},
            {"Repeat", {std::fmod(inBox.x, picture.x), std::fmod(inBox.y, picture.y)}},
            {"FitInside", point / least + picture * pivot},
            {"Cover", point / most + picture * pivot},
            {"FullSizeCropped", point + picture * pivot},
            {"FullSizeUncropped", point + picture * pivot},
            {"NineSlice",
             {sliced(inBox.x, box.x, picture.x, 1, 2), sliced(inBox.y, box.y, picture.y, 1, 2)}}};
        const Vec2 at = inPicture.at(mode);
        if (!RectF::at({}, picture).contains(at)) {
            return std::nullopt;
        }
        return Point{2 + floorToInt(at.x), 1 + floorToInt(at.y)};
    }

    static bool looksAsInLdtk(const Project& project, const QString& mode, Vec2 pivot, Vec2 box) {
        const DrawList list = drawLevel(project, project.levels[0]);
        bool isSame = true;
        Region(Rect{}.grown(14)).forEachCell([&](Point pixel) {
            // Off every edge of a pixel, at any of the scales.
            const Vec2 point = toVec2(pixel) + Vec2{0.137, 0.871};
            isSame = isSame && pixelShown(list, point) == pixelOfLdtk(mode, pivot, box, point);
        });
        return isSame;
    }

    /// Where the tiles are, in the level's pixels.
    static std::vector<RectF> tileBoxes(const Project& project) {
        std::vector<RectF> boxes;
        for (const PlacedLayer& placed : drawnLayers(project.levels[0])) {
            if (const auto* layer = placed.layer->as<TileLayer>()) {
                layer->tiles.forEach([&](Point at, const Cell& cell) {
                    const Size size = pictureOf(project, cell.tile).source.size();
                    boxes.push_back(tilePlacement(placed.grid.boundsOf(at), size, {}, cell.flips)
                                        .mapBounds(RectF::at({}, toVec2(size))));
                });
            }
        }
        return boxes;
    }

    static void addTo(Project& project, const std::vector<Row>& rows, const std::string& property) {
        const auto heading = std::ranges::find(rows, propertiesRowKey, &Row::key);
        const auto row = std::ranges::find(heading->children, property, &Row::key);
        QVERIFY(row != heading->children.end() && row->add);
        row->add(project);
    }

    ScratchFolder m_folder;

private slots:
    void everyRenderModeWithEveryPivotAndSize() {
        for (const QString mode : {"Cover", "FitInside", "Repeat", "Stretch", "FullSizeCropped",
                                   "FullSizeUncropped", "NineSlice"}) {
            for (const Vec2 pivot : {Vec2{0, 0}, {0.5, 1}, {1, 0.5}, {0.25, 0.75}}) {
                Project project = opened({pictured(mode, pivot), "'width':13,'height':5,"});
                QVERIFY2(looksAsInLdtk(project, mode, pivot, {13, 5}), qPrintable(mode));
                for (const Vec2 box : {Vec2{3, 3}, {4, 11}, {12, 8}}) {
                    Entity* chest = editEntity(project.levels.editAt(0), chestOf(project).id);
                    setField(chest->components, field::size, box);
                    QVERIFY2(looksAsInLdtk(project, mode, pivot, box), qPrintable(mode));
                }
            }
        }
    }

    void aRenderModeOutlastsEveryExport() {
        for (const QString mode : {"Cover", "NineSlice"}) {
            const Project project = opened({pictured(mode, {1, 0}), "'width':13,'height':5,"});
            for (const char* name : {"out.stride", "out.json", "out.tmx"}) {
                QVERIFY2(looksAsInLdtk(through(project, name), mode, {1, 0}, {13, 5}), name);
            }
        }
    }

    void tiledIsSaidToLoseAFitOnlyWhereItShows() {
        const auto losses = [this](const QString& size) {
            const ScratchFolder folder;
            const Warnings warnings =
                exportFile(opened({pictured("FitInside"), size}), folder.path("out.tmx")).value();
            return std::ranges::count_if(warnings, [](const Error& warning) {
                return warning.cause.find("fit") != std::string::npos;
            });
        };
        QCOMPARE(losses("'width':12,'height':8,"), 0);
        QCOMPARE(losses("'width':12,'height':9,"), 1);
    }

    void aPictureFromAFieldHasTheRenderModeToo() {
        const Project project = opened({"'renderMode':'Rectangle','tileRenderMode':'Cover',",
                                        "'__tile':{'tilesetUid':1,'x':2,'y':1,'w':6,'h':4},"});
        QVERIFY(looksAsInLdtk(project, "Cover", {}, {8, 8}));
    }

    void aLargeTileIsMirroredAboutItsCell() {
        const auto boxes = [this](int flips) {
            return tileBoxes(opened(
                {.tiles = QString("'gridTiles':[{'px':[32,16],'src':[0,0],'f':%1}],").arg(flips),
                 .tileSide = 32}));
        };
        QCOMPARE(boxes(0), (std::vector<RectF>{{32, 16, 32, 32}}));
        QCOMPARE(boxes(1), (std::vector<RectF>{{16, 16, 32, 32}}));
        QCOMPARE(boxes(2), (std::vector<RectF>{{32, 0, 32, 32}}));
        const Project both = opened({.tiles = "'gridTiles':[{'px':[0,0],'src':[0,0]},"
                                              "{'px':[48,0],'src':[0,0],'f':1}],",
                                     .tileSide = 32});
        QVERIFY(both.levels[0].layers[0].as<TileLayer>());
    }

    void tilesBeyondTheLevelAreLeftOutUnlessTheyWerePainted() {
        const QString tiles = "[{'px':[-16,0],'src':[0,0]},{'px':[48,0],'src':[0,0]},"
                              "{'px':[0,32],'src':[0,0]}],";
        QCOMPARE(tileBoxes(opened({.tiles = "'autoLayerTiles':" + tiles})),
                 (std::vector<RectF>{{48, 0, 16, 16}}));
        QCOMPARE(tileBoxes(opened({.tiles = "'__pxTotalOffsetX':16,'autoLayerTiles':" + tiles})),
                 (std::vector<RectF>{{0, 0, 16, 16}}));
        QCOMPARE(tileBoxes(opened({.tiles = "'__pxTotalOffsetX':16,'gridTiles':" + tiles})).size(),
                 2U);
    }

    void theFramesOfAnAsepriteTilesetLieInASquare() {
        std::vector<ase::FrameSpec> frames;
        frames.reserve(5);
        for (std::uint8_t red = 0; red < 5; ++red) {
            frames.push_back({{ase::row({}, 1, ase::rgba({{red, 0, 0}}))}});
        }
        frames[0].chunks.insert(frames[0].chunks.begin(), ase::layer());
        m_folder.write("art.ase", ase::file({{16, 16}}, frames));
        const Project project = opened({.image = "art.ase"});
        QCOMPARE(project.sheets[0].gridSize(), (Size{3, 3}));
        QCOMPARE(through(project, "out.stride").sheets[0].image.frames.squareSide, 3);
        QVERIFY(exportFile(project, m_folder.path("shipped.json")));
        const ImageRef shipped = openFile(m_folder.path("shipped.json"))->project.sheets[0].image;
        QCOMPARE(readBitmap(shipped.path)->at({16, 16}), (Color{4, 0, 0}));
    }

    void pointsCountTheCellsOfTheirLayer() {
        const Project project = through(opened({}), "out.json");
        QCOMPARE(project.levels[0].cellSize, (Size{16, 16}));
        QCOMPARE(project.levels[0].layers.back().cellSize, std::optional(Size{8, 8}));
    }

    void emptyAndNullFieldsKeepTheirTypes() {
        Project project = through(
            opened(
                {"'fieldDefs':[{'identifier':'loot','__type':'Array<LocalEnum.Loot>'},"
                 "{'identifier':'odds','__type':'Array<Float>','defaultOverride':{'params':[2]}},"
                 "{'identifier':'exit','__type':'Point','canBeNull':true}],"}),
            "out.stride");
        QVERIFY(renameType(project, "Loot", "Prize"));
        QVERIFY(!EntityView(project, chestOf(project)).properties().contains("exit"));
        for (const char* name : {"loot", "odds", "exit"}) {
            addTo(project, entityRows(project, {{project.levels[0].id, {chestOf(project).id}}}),
                  name);
        }
        Properties wanted;
        wanted.set("loot", {ListValue(1, {EnumValue{"Prize", ""}})});
        wanted.set("odds", {ListValue(1, {2.0})});
        wanted.set("exit", {Vec2{}});
        QCOMPARE(chestOf(project).properties, wanted);

        addTo(project, levelRows(project, project.levels[0]), "par");
        QVERIFY(project.levels[0].properties.get<std::int64_t>("par"));
    }

    void aNewEntityHasItsClassAndItsDefaults() {
        const Project project =
            through(opened({"'fieldDefs':[{'identifier':'icon','__type':'Tile','tilesetUid':1,"
                            "'defaultOverride':{'params':['16,0,16,16']}}],"}),
                    "out.stride");
        ToolDriver driver(project);
        driver.workspace.prefab.set(chestOf(project).prefab);
        driver.use(tool::placePrefab);
        driver.click({40, 20});
        const Entity& placed = driver.level().layers.back().as<ObjectLayer>()->entities[1];
        QCOMPARE(placed.className, "Chest");
        QCOMPARE(*EntityView(project, placed).properties().get<TileRef>("icon"),
                 (TileRef{project.sheets[0].id, {1, 0}}));
    }
};

TILESTRIDE_TEST(LdtkMeaningTest)

} // namespace tilestride::test

#include "ldtk_meaning_test.moc"
