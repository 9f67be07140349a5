#include "core/io/records/records_file.h"

#include "core/io/file/file_io.h"
#include "core/io/file/folders.h"
#include "core/io/file/read_error.h"
#include "core/io/json/basic_codecs.h"

namespace tilestride {
namespace {

constexpr int recordsFormat = 1;

Records recordsFromJson(const JsonCursor& root) {
    checkFormatVersion(root, "format", recordsFormat);
    Records records;
    root.member("records").forEachItem([&](const JsonCursor& item) {
        const JsonCursor level = item.member("level");
        records.enter(item.member("pack").text(), codec::idFromText<LevelId>(level.text(), level),
                      {item.member("score").integer(0, std::numeric_limits<int>::max()),
                       item.member("inputs").text()});
    });
    return records;
}

template <class Visitor>
void forEachRecord(const Records& records, const Visitor& visit) {
    for (const auto& [pack, levels] : records.packs) {
        for (const auto& [level, table] : levels) {
            for (const HighScore& entry : table) {
                visit(pack, level, entry);
            }
        }
    }
}

Json recordsToJson(const Records& records) {
    Json list{Json::Array{}};
    forEachRecord(records, [&](const std::string& pack, LevelId level, const HighScore& entry) {
        Json item = Json::object();
        item.oneLine = true;
        item.add("pack", Json::text(pack));
        item.add("level", Json::text(level.toString()));
        item.add("score", Json::integer(entry.score));
        item.add("inputs", Json::text(entry.inputs));
        list.items().push_back(std::move(item));
    });
    Json root = Json::object();
    root.add("format", Json::integer(recordsFormat));
    root.add("records", std::move(list));
    return root;
}

} // namespace

Result<Records> loadRecords(const std::filesystem::path& file) {
    if (!isTaken(file)) {
        return Records{};
    }
    return catchReadErrors(file, [&] {
        const Json json = parseJson(valueOrThrow(readFile(file)));
        return recordsFromJson(JsonCursor(json));
    });
}

Result<> saveRecords(const std::filesystem::path& file, Records records) {
    const Result<Records> stored = loadRecords(file);
    if (!stored) {
        return failure(stored.error());
    }
    forEachRecord(*stored, [&](const std::string& pack, LevelId level, const HighScore& entry) {
        if (records.of(pack, level).size() < Records::keptForLevel) {
            records.enter(pack, level, entry);
        }
    });
    return makeFolders(folderOf(file)).and_then([&] {
        return writeFileAtomically(file, printJson(recordsToJson(records)));
    });
}

} // namespace tilestride
