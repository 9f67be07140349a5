#include "core/io/file/read_error.h"
#include "core/io/json/model_fields.h"
#include "core/io/native/migrations.h"
#include "core/io/native/project_files.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"

#include <array>
#include <map>
#include <typeinfo>

namespace tilestride::test {
namespace {

/// For each field that files can hold, whether it was ever seen with other than its default.
using FieldUses = std::map<std::string, bool>;

template <class T>
void noteFieldUses(const T& value, FieldUses& uses);

template <class Record>
struct FieldNoter {
    const Record& record;
    FieldUses& uses;

    void operator()(const char* key, auto member, codec::Range = {}) {
        static const Record plain{};
        uses[std::string(typeid(Record).name()) + '.' + key] |= !(record.*member == plain.*member);
        flatten(member);
    }
    void always(const char* key, auto member, codec::Range = {}) { (*this)(key, member); }
    void required(const char* key, auto member, codec::Range = {}) { (*this)(key, member); }
    void flatten(auto member) { noteFieldUses(record.*member, uses); }
    void choice(const char*, auto member, const auto&) {
        std::visit([&](const auto& chosen) { noteFieldUses(chosen, uses); }, record.*member);
    }
    void oneLine() {}
    void nested() {}
    bool forEditor() const { return true; }
};

template <class T>
void noteFieldUses(const T& value, FieldUses& uses) {
    if constexpr (requires(FieldNoter<T> noter) { describe(noter, codec::Of<T>{}); }) {
        FieldNoter<T> noter{value, uses};
        describe(noter, codec::Of<T>{});
    } else if constexpr (requires { value.second; }) {
        noteFieldUses(value.second, uses);
    } else if constexpr (requires { value.begin(); } && !std::is_same_v<T, std::filesystem::path>) {
        for (const auto& item : value) {
            noteFieldUses(item, uses);
        }
    }
}

void addMusicToLevels(Json& file, ProjectFileKind kind) {
    if (kind == ProjectFileKind::Level) {
        file.add("music", Json::text("none"));
    }
}

void renameMusic(Json& file, ProjectFileKind) {
    for (Json::Member& member : std::get<Json::Object>(file.data)) {
        member.key = member.key == "music" ? "tune" : member.key;
    }
}

/// Apostrophes stand for quotes.
std::string migrated(QByteArray text, ProjectFileKind kind = ProjectFileKind::Level) {
    const auto result = catchReadErrors("a.json", [&] {
        Json file = parseJson(text.replace('\'', '"').toStdString());
        migrate(file, kind, std::array<Migration, 2>{addMusicToLevels, renameMusic});
        return QByteArray::fromStdString(printJsonLine(file)).replace('"', '\'').toStdString();
    });
    return result ? *result : result.error().message();
}

} // namespace

class MigrationsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileTakesTheStepsAfterItsOwnFormat() {
        QCOMPARE(migrated("{'format': 1}"), "{'format': 3, 'tune': 'none'}");
        QCOMPARE(migrated("{'format': 1}", ProjectFileKind::Prefab), "{'format': 3}");
        QCOMPARE(migrated("{'format': 2, 'music': 'a'}"), "{'format': 3, 'tune': 'a'}");
        QCOMPARE(migrated("{'format': 3, 'music': 'a'}"), "{'format': 3, 'music': 'a'}");
    }

    void otherFormatsAreRefused() {
        QCOMPARE(
            migrated("{'format': 4}"),
            "a.json: format: format 4 needs a newer Tilestride; this one reads up to format 3");
        for (const char* text : {"{'format': 0}", "{'format': 'one'}", "{}", "[]"}) {
            QVERIFY(migrated(text).starts_with("a.json: "));
        }
    }

    void theNewestFormatsFixtureUsesEveryField() {
        const auto folder = sourcePath("tests/fixtures/format" + std::to_string(newestFormat()));
        const Project project = loadProject(folder / "everything.stride").value().project;
        FieldUses uses;
        noteFieldUses(project, uses);
        noteFieldUses(project.prefabs, uses);
        noteFieldUses(project.levels, uses);
        QVERIFY(uses.size() > 120);
        for (const auto& [field, used] : uses) {
            QVERIFY2(used, field.c_str());
        }
    }
};

TILESTRIDE_TEST(MigrationsTest)

} // namespace tilestride::test

#include "migrations_test.moc"
