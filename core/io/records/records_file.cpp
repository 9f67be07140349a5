#include "core/io/records/records_file.h"

#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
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
        const auto name = item.find("name");
        records.enter(item.member("pack").text(), codec::idFromText<LevelId>(level.text(), level),
                      {item.member("score").integer(0, std::numeric_limits<int>::max()),
                       item.member("inputs").text(), name ? name->text() : std::string()});
    });
    if (const auto progress = root.find("progress")) {
        progress->forEachItem([&](const JsonCursor& item) {
            const JsonCursor level = item.member("level");
            const auto id = codec::idFromText<LevelId>(level.text(), level);
            const std::pair place(item.member("pack").text(), id);
            records.progress[place] = item.member("moves").text();
            if (const auto helped = item.find("helped"); helped && helped->boolean()) {
                records.helped.insert(place);
            }
        });
    }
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

Json itemAbout(const std::string& pack, LevelId level) {
    Json item = Json::object();
    item.oneLine = true;
    item.add("pack", Json::text(pack));
    item.add("level", Json::text(level.toString()));
    return item;
}

Json progressToJson(const Records& records) {
    Json list{Json::Array{}};
    for (const auto& [place, moves] : records.progress) {
        if (!moves.empty()) {
            Json item = itemAbout(place.first, place.second);
            item.add("moves", Json::text(moves));
            if (records.helped.contains(place)) {
                item.add("helped", {true});
            }
            list.items().push_back(std::move(item));
        }
    }
    return list;
}

Json recordsToJson(const Records& records) {
    Json list{Json::Array{}};
    forEachRecord(records, [&](const std::string& pack, LevelId level, const HighScore& entry) {
        Json item = itemAbout(pack, level);
        item.add("score", Json::integer(entry.score));
        item.add("inputs", Json::text(entry.inputs));
        if (!entry.name.empty()) {
            item.add("name", Json::text(entry.name));
        }
        list.items().push_back(std::move(item));
    });
    Json root = Json::object();
    root.add("format", Json::integer(recordsFormat));
    root.add("records", std::move(list));
    root.add("progress", progressToJson(records));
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
    for (const auto& entry : stored->progress) {
        if (records.progress.insert(entry).second && stored->helped.contains(entry.first)) {
            records.helped.insert(entry.first);
        }
    }
    return makeFolders(folderOf(file)).and_then([&] {
        return writeFileAtomically(file, printJson(recordsToJson(records)));
    });
}

} // namespace tilestride
