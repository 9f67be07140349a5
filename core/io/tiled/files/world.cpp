#include "core/io/tiled/files/world.h"

#include "core/base/text.h"
#include "core/io/file/file_changes.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/tmj/reading/json_fields.h"
#include "core/io/tiled/tmj/reading/read_properties.h"
#include "core/io/tiled/tmj/writing/write_properties.h"

#include <fmt/core.h>

#include <regex>
#include <set>

namespace tilestride::tiled {
namespace {

using tmj::JsonFields;

constexpr int farthestMap = static_cast<int>(limits::pixelCoordinate);

Point pointOf(JsonFields& fields, std::string_view x, std::string_view y, int fallback) {
    return {fields.integer(x, -farthestMap, farthestMap, fallback),
            fields.integer(y, -farthestMap, farthestMap, fallback)};
}

/// At least the length of `pattern` with each count, such as {2,5}, spelled out.
double spelledOutLength(std::string_view pattern) {
    auto length = static_cast<double>(pattern.size());
    double repeats = 1;
    for (auto at = pattern.find('{', 1); at < pattern.size(); at = pattern.find('{', at + 1)) {
        double count = 1;
        for (const auto bound :
             split(pattern.substr(at + 1, pattern.find('}', at) - at - 1), ',')) {
            count = std::max(count, parseNumber(bound).value_or(0) + 1);
        }
        if (std::string_view(")}*+?").find(pattern[at - 1]) != std::string_view::npos) {
            repeats *= count;
        } else {
            length += count;
        }
    }
    return length * repeats;
}

std::regex compilePattern(const JsonCursor& json) {
    // The library copies what is repeated, and recurses on the length of it all.
    constexpr int longest = 1000;
    if (spelledOutLength(json.text()) > longest) {
        json.fail(
            fmt::format("with its repeats, the pattern is longer than {} characters", longest));
    }
    auto syntax = std::regex::ECMAScript;
#ifdef __GLIBCXX__
    // Without backtracking, no pattern can take for ever.
    syntax |= std::regex_constants::__polynomial;
#endif
    try {
        std::regex pattern(json.text(), syntax);
        if (pattern.mark_count() != 2) {
            json.fail("the pattern must capture two numbers, x and y, each in ( )");
        }
        return pattern;
    } catch (const std::regex_error&) {
        json.fail("this is not a regular expression that Tilestride can read");
    }
}

std::optional<int> coordinateOf(const std::string& captured, int step, int offset) {
    const auto index = parseInteger<int>(captured);
    const std::int64_t pixels = std::int64_t{index.value_or(0)} * step + offset;
    return index && std::abs(pixels) <= farthestMap ? std::optional(static_cast<int>(pixels))
                                                    : std::nullopt;
}

void addMatches(JsonFields& fields, const FileChanges& disk, std::vector<PlacedMap>& maps) {
    const std::regex pattern = compilePattern(fields.member("regexp"));
    const Point step = pointOf(fields, "multiplierX", "multiplierY", 1);
    const Point offset = pointOf(fields, "offsetX", "offsetY", 0);
    for (const std::filesystem::path& file : disk.filesIn(fields.source().folder)) {
        const std::string name = toUtf8(file.filename());
        if (std::smatch match; std::regex_search(name, match, pattern)) {
            const auto x = coordinateOf(match[1], step.x, offset.x);
            const auto y = coordinateOf(match[2], step.y, offset.y);
            if (x && y) {
                maps.push_back({file, {*x, *y}, true});
            } else {
                fields.warn(name + " is left out: its name gives no place within the limits");
            }
        }
    }
}

void addListed(JsonFields& fields, std::vector<PlacedMap>& maps) {
    const std::filesystem::path file =
        resolvePath(fields.source().folder, fields.member("fileName").text());
    maps.push_back({file, pointOf(fields, "x", "y", 0)});
}

} // namespace

World readWorld(const std::filesystem::path& file, const FileChanges& disk, Warnings& warnings) {
    const tmj::JsonSource source(file, valueOrThrow(disk.read(file)), warnings);
    JsonFields world = source.root("world");
    std::vector<PlacedMap> maps;
    world.forEach("maps", [&](JsonFields& each) { addListed(each, maps); });
    world.forEach("patterns", [&](JsonFields& each) { addMatches(each, disk, maps); });

    std::vector<PlacedMap> distinct;
    for (std::set<std::filesystem::path> seen; PlacedMap & map : maps) {
        if (seen.insert(map.file).second) {
            distinct.push_back(std::move(map));
        }
    }

    return {std::move(distinct), tmj::readProperties(world)};
}

std::string worldText(const std::vector<std::pair<const Level*, std::filesystem::path>>& maps,
                      const Properties& properties, const std::filesystem::path& folder) {
    tmj::JsonRecord record;
    record.set("maps", tmj::listJson(maps, [&](const auto& map) {
                   const auto& [level, file] = map;
                   const Vec2 size = level->grid().boundsOf(Rect::at({}, level->size)).size();
                   return tmj::JsonRecord()
                       .set("fileName", storedPath(folder, file))
                       .set("height", std::round(size.y))
                       .set("width", std::round(size.x))
                       .set("x", level->worldPosition.x)
                       .set("y", level->worldPosition.y)
                       .finish();
               }));
    record.set("onlyShowAdjacentMaps", false);
    tmj::addProperties(record, properties, folder);
    return printJson(record.set("type", "world").finish());
}

} // namespace tilestride::tiled
