#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/formats/formats.h"
#include "core/io/formats/remembered_export.h"
#include "core/io/native/project_files.h"
#include "core/io/tiled/export/export_map.h"
#include "tests/core/io/native/full_project.h"
#include "tests/support/dice.h"
#include "tests/support/paths.h"
#include "tests/support/saving.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* firstLevelFile = "a.levels/first-steps-00000000b001.json";

/// A saved `fullProject`.
struct SavedProject : ScratchFolder {
    SavedProject() { QVERIFY(save()); }

    Result<> save() const { return saveOver(project, file); }
    bool reopensTheSame() const {
        const auto opened = loadProject(file);
        return opened && opened->warnings.empty() && opened->project == project;
    }
    template <class Content>
    Content& layer(std::size_t index) {
        return *project.levels.edit(LevelId{0xb001})->layers[index].as<Content>();
    }
    TileGrid& tiles() { return layer<TileLayer>(1).tiles; }
    void replace(std::string_view name, const QString& from, const QString& to) const {
        write(name, QString::fromStdString(read(name)).replace(from, to).toStdString());
    }
    std::map<fs::path, std::string> files() const {
        std::map<fs::path, std::string> all;
        for (const auto& entry : fs::recursive_directory_iterator(path())) {
            all[entry.path()] = readFile(entry.path()).value_or("");
        }
        return all;
    }

    fs::path file = path("a.stride");
    Project project = fullProject(path());
};

std::size_t linesChanged(const std::string& before, const std::string& after) {
    const auto oldLines = split(before, '\n');
    const auto newLines = split(after, '\n');
    const auto missing = [](const auto& lines, const auto& from) {
        return std::ranges::count_if(
            lines, [&](auto line) { return std::ranges::find(from, line) == from.end(); });
    };
    return std::max(missing(oldLines, newLines), missing(newLines, oldLines));
}

} // namespace

class ProjectFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMemberComesBack() { QVERIFY(SavedProject().reopensTheSame()); }

    void formatOneStillOpens() {
        const fs::path folder = sourcePath("tests/fixtures/format1");
        const auto opened = loadProject(folder / "everything.stride");
        QVERIFY(opened && opened->warnings.empty());
        QVERIFY(opened->project == formatOneProject(folder));
    }

    void formatTwoOpensWhole() {
        const ScratchFolder folder;
        fs::copy(sourcePath("tests/fixtures/format2"), folder.path(), fs::copy_options::recursive);
        const fs::path file = folder.path("everything.stride");
        const FileStamps stamps = stampsOf(file);
        const auto opened = loadProject(file);
        QVERIFY(opened && opened->warnings.empty());
        QVERIFY(saveOver(opened->project, file) && stampsOf(file) == stamps);
    }

    void whatFormatOneKeptAsNotesBecomesFields() {
        const ScratchFolder folder;
        folder.write("a.levels/a.json", R"({"format": 1, "id": "000000001234", "layers": [],
                                           "foreign": {"ldtk.iid": "x"}})");
        const Project project = loadProject(folder.write("a.stride", R"({"format": 1,
            "export": {"path": "cave.json"},
            "foreign": {"export.format": "tmj", "export.level": "000000001234", "other": "kept",
                        "export.encoding": "zstd", "export.keepExternal": "true",
                        "export.gatherImages": "true", "export.extrude": "3"}})"))
                                    .value()
                                    .project;
        QCOMPARE(project.exports.at(0).path, folder.path("cave.json"));
        QVERIFY(optionsOf(project.exports[0]) ==
                (ExportOptions{"tmj", LevelId{0x1234}}
                     .set(tiled::encodingOption, static_cast<int>(tiled::CellEncoding::Zstd))
                     .set(tiled::keepExternalOption, 1)
                     .set(gatherImagesOption, 1)
                     .set(extrudeOption, 3)));
        QVERIFY(project.levels[0].pointsInCells);
        QVERIFY(project.foreign == (Foreign{{"other", "kept"}}));
    }

    void aRespelledFileSurvivesWhereBothSpellingsAreOneFile() {
        const ScratchFolder folder;
        const fs::path file = folder.path("game.stride");
        Project project = smallProject();
        project.levels.editAt(0).name = "cave";
        QVERIFY(saveOver(project, file));
        const fs::path ours = fs::directory_iterator(folder.path("game.levels"))->path();
        const fs::path respelled = ours.parent_path() / ("C" + ours.filename().string().substr(1));
        fs::rename(ours, respelled);
        // A link stands in for a disk that ignores case.
        fs::create_symlink(respelled, ours);
        QVERIFY(saveOver(project, file));
        QVERIFY(loadProject(file)->project.levels == project.levels);
    }

    void randomProjectsComeBack() {
        SavedProject saved;
        Dice dice(7);
        IdSource ids(7);
        const std::array names{"../x", "CON", "<b>x</b>", "", "日本語", "a\\b:*?", "Title", "."};
        for (int round = 0; round < 12; ++round) {
            const Cell cell{
                {dice.oneIn(2) ? fullAtlas : ids.next<SheetId>(), dice.pointIn({0, 0, 99, 99})},
                Flips::fromBits(static_cast<std::uint32_t>(dice.between(0, 15)) << 28)};
            saved.tiles().fill(Region(dice.rectIn({-90, -40, 180, 80})),
                               dice.oneIn(4) ? Cell{} : cell);
            auto& entities = saved.layer<ObjectLayer>(2).entities;
            entities.insert(dice.between(0, 5), {.id = ids.next<EntityId>(),
                                                 .name = dice.pick(names),
                                                 .position = {dice.between(-999, 999) / 7.0, 0.1}});
            saved.project.levels.insert(dice.between(0, 5),
                                        {{ids.next<LevelId>(), dice.pick(names)}, {}});
            if (const LevelId id = dice.pick(saved.project.levels).id; id != LevelId{0xb001}) {
                saved.project.levels.remove(id);
            }
            QVERIFY(saved.save());
            QVERIFY(saved.reopensTheSame());
        }
        QCOMPARE(saved.files().size(), saved.project.levels.size() + 4);
    }

    void unchangedFilesAreNotWritten() {
        SavedProject saved;
        const auto longAgo = fs::last_write_time(saved.file) - std::chrono::hours(1);
        const auto before = saved.files();
        for (const auto& [path, bytes] : before) {
            fs::last_write_time(path, longAgo);
        }
        saved.project = loadProject(saved.file)->project;
        QVERIFY(saved.save());
        QVERIFY(saved.files() == before);
        for (const auto& [path, bytes] : before) {
            QVERIFY(fs::last_write_time(path) == longAgo);
        }
    }

    void onePaintedCellChangesOneLine() {
        SavedProject saved;
        for (const Point cell : {Point{5, 2}, Point{0, 90}, Point{0, -90}}) {
            const std::string before = saved.read(firstLevelFile);
            saved.tiles().set(cell, {{SheetId{0x7777}, {cell.y + 90, 1}}});
            QVERIFY(saved.save());
            QCOMPARE(linesChanged(before, saved.read(firstLevelFile)), 1U);
        }
    }

    void projectsShareAFolder() {
        SavedProject saved;
        QVERIFY(saveOver({}, saved.path("b.stride")));
        QVERIFY(loadProject(saved.path("b.stride"))->project.levels.empty());
        QVERIFY(saved.reopensTheSame());
    }

    void windowsSpellingsAreRead() {
        SavedProject saved;
        saved.replace("a.stride", "art/", R"(art\\)");
        for (const char* name : {"a.stride", firstLevelFile}) {
            saved.replace(name, "\n", "\r\n");
            saved.write(name, "\xef\xbb\xbf" + saved.read(name));
        }
        QVERIFY(saved.reopensTheSame());
    }

    void aBrokenLevelIsNamedAndSpared_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const QString& to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        row(R"(  "format")", "<<<<<<< HEAD\n", "line 2: this is a merge conflict marker");
        row(R"("format": 2)", R"("format": 3)", "format 3 needs a newer Tilestride");
        row("[6, 4]", "[6, 40000]", "size[1]: 40000 is outside the limits");
        row("[6, 4]", "[6, 4,]", "no comma before a closing bracket");
        row("[6, 4]", QString(9999, '['), "nested too deeply");
        row("[16, 12]", "[0, 12]", "cellSize[0]: 0 is outside");
        row("10.25", "1e30", "position[0]: 1e+30 is outside");
        row(R"("Ground")", "3", "layers[1].name: expected text");
        row(R"("tiles")", R"("tyles")", R"("tyles" is not one of: tiles)");
        row("*64", "*99999", "layers[1].cells.2: a run holds");
        row("@-3", "@2147483647", "further out than the limit");
        row("3,0vx", "3;0", R"("3;0" is not a cell)");
        row("00000000e002", "00000000e001", "this id is used twice");
        row(R"("value": 0.5)", R"("value": [1, 2])", "does not suit the track");
    }
    void aBrokenLevelIsNamedAndSpared() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        SavedProject saved;
        const std::string whole = saved.read(firstLevelFile);
        saved.replace(firstLevelFile, from, to);
        const auto before = saved.files();

        const auto opened = loadProject(saved.file);
        QCOMPARE(opened->project.levels.size(), 1U);
        QCOMPARE(opened->warnings.size(), 1U);
        QCOMPARE(opened->warnings[0].file, saved.path(firstLevelFile));
        const std::string said = opened->warnings[0].message();
        QVERIFY2(QString::fromStdString(said).contains(message), said.c_str());
        QVERIFY(saveOver(opened->project, saved.file));
        QVERIFY(!saved.save());
        QVERIFY(saved.files() == before);

        saved.write(firstLevelFile, whole);
        QVERIFY(saveOver(opened->project, saved.file));
        QVERIFY(saved.reopensTheSame());
    }

    void aLevelThatCameMeanwhileSurvivesASave() {
        const SavedProject saved;
        const FileStamps stamps = stampsOf(saved.file);
        Project theirs = saved.project;
        Level pulled;
        pulled.id = LevelId{0xb0ff};
        theirs.levels.add(pulled);
        QVERIFY(saveOver(theirs, saved.file));

        Project ours = saved.project;
        ours.levels.remove(LevelId{0xb002});
        QVERIFY(saveAgain(ours, saved.file, saved.project, stamps));
        const auto opened = loadProject(saved.file);
        QVERIFY(opened->project.levels.contains(pulled.id));
        QVERIFY(!opened->project.levels.contains(LevelId{0xb002}));
    }

    void stampsSpareOnlyFilesThatNobodyTouched() {
        SavedProject saved;
        const auto saveAfter = [&](const auto& change) {
            const Project previous = saved.project;
            const FileStamps stamps = stampsOf(saved.file);
            change();
            return saveAgain(saved.project, saved.file, previous, stamps);
        };
        saved.write(firstLevelFile, saved.read(firstLevelFile) + "\n");
        QVERIFY(saveAfter([] {}) && saved.read(firstLevelFile).ends_with("\n\n"));

        QVERIFY(saveAfter([&] { saved.layer<TileLayer>(1).tiles = {}; }) && saved.reopensTheSame());
        QVERIFY(saveAfter([&] { saved.project.levels.move(0, 1); }) && saved.reopensTheSame());
        const Result<> overTheirs =
            saveAfter([&] { saved.replace(firstLevelFile, "\"name\": \"", "\"name\": \"x"); });
        QVERIFY(overTheirs.error().inTheWay == std::vector{saved.path(firstLevelFile)});
        QVERIFY(saveAfter([&] { fs::remove(saved.path(firstLevelFile)); }) &&
                saved.reopensTheSame());
        QVERIFY(!saveAfter([&] { saved.write(firstLevelFile, "<<<<<<<"); }));
    }

    void aCopiedLevelFileIsLeftAlone() {
        SavedProject saved;
        const fs::path copy = saved.write("a.levels/copy.json", saved.read(firstLevelFile));
        const auto opened = loadProject(saved.file);
        QCOMPARE(opened->warnings.at(0).file, copy);
        QVERIFY(saveOver(opened->project, saved.file));
        QVERIFY(fs::exists(copy));
    }

    void whatIsSavedCanBeOpened() {
        SavedProject saved;
        auto& layers = saved.project.levels.editAt(0).layers;
        const auto wrap = [&] { layers = {makeLayer(LayerId{0x2000}, "", GroupLayer{layers})}; };
        for (int depth = 0; depth < limits::nesting; ++depth) {
            wrap();
        }
        QVERIFY(saved.save() && saved.reopensTheSame());
        wrap();
        wrap();
        QVERIFY(!saved.save());
        layers.clear();
        saved.layer<ObjectLayer>(2).entities.editAt(0).position = {std::nan(""), 1e99};
        saved.project.name = "\xff";
        QVERIFY(saved.save());
        QVERIFY(loadProject(saved.file)->warnings.empty());
    }

    void aSaveThatFailsChangesNothing() {
        SavedProject saved;
        fs::permissions(saved.file, fs::perms::owner_read);
        const auto before = saved.files();
        saved.project.name = "New";
        saved.project.levels.editAt(1).name = "Renamed";
        QCOMPARE(saved.save().error().cause, "it cannot be written: it is read-only");
        QVERIFY(saved.files() == before);
    }

    void loadingFinishesASaveThatWasCutShort() {
        SavedProject saved;
        const auto text =
            QString::fromStdString(saved.read("a.stride")).replace("Everything", "New");
        QVERIFY(stageFile(saved.file, "saving", text.toStdString()));
        QVERIFY(saved.reopensTheSame());
        saved.write("a.journal", R"({"replace": ["a.levels/title-00000000b002.json", "a.stride"],
                                     "remove": ["a.levels/first-steps-00000000b001.json"]})");
        saved.project.name = "New";
        saved.project.levels.remove(LevelId{0xb001});
        QVERIFY(saved.reopensTheSame());
        QVERIFY(!fs::exists(saved.path("a.journal")));
    }

    void aJournalTouchesOnlyItsProject() {
        SavedProject saved;
        const fs::path other = saved.write("other.json", "{}");
        saved.write("a.journal", R"({"replace": [], "remove": ["a.levels/../other.json"]})");
        QCOMPARE(loadProject(saved.file).error().place, "remove[0]");
        QVERIFY(fs::exists(other));
    }
};

TILESTRIDE_TEST(ProjectFilesTest)

} // namespace tilestride::test

#include "project_files_test.moc"
