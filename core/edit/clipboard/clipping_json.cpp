#include "core/edit/clipboard/clipping_json.h"

#include "core/io/file/read_error.h"
#include "core/io/native/row_spelling.h"

namespace tilestride {

namespace {

constexpr int clippingFormat = 1;
constexpr const char* clipboardName = "clipboard";

Dialect clipboardDialect(const RowSpelling& rows) {
    // Paths from the root mean the same to every project.
    return {Audience::Editor, "/", &rows};
}

void checkStampSize(const Stamp& stamp) {
    constexpr std::int64_t mostCells = std::int64_t{4096} * 4096;
    if (std::int64_t{stamp.size.width} * stamp.size.height > mostCells) {
        throw ReadError("size", "the cells span more than 4096 × 4096");
    }
    for (const StampLayer& layer : stamp.layers) {
        const Rect used = layer.tiles.bounds();
        if (stamp.size.empty() || used.intersected(Rect::at({}, stamp.size)) != used) {
            throw ReadError("size", "there are cells outside it");
        }
    }
}

} // namespace

Result<std::string> writeClipping(const Clipping& clipping) {
    return catchReadErrors(clipboardName, [&] {
        checkStampSize(clipping.stamp);
        const RowSpelling rows;
        const Dialect dialect = clipboardDialect(rows);

        Project project = clipping.assets;
        project.stamps = {{.stamp = clipping.stamp}};
        Json::Array prefabs;
        for (const PrefabEntry& prefab : project.prefabs.entries()) {
            prefabs.push_back(toJson(prefab, dialect, Json::object()));
        }
        // The layers travel in a level of their own, whose id means nothing.
        Level level;
        level.id = LevelId{IdSource::reserved};
        level.layers = clipping.layers;

        Json root = Json::object();
        root.add("format", Json::integer(clippingFormat));
        root.add("copiedOn", Json::text(clipping.copiedOn));
        root.add("project", toJson(project, dialect, Json::object()));
        root.add("prefabs", {std::move(prefabs)});
        root.add("level",
                 toJson(LevelEntry{level.id, 0, Cow<Level>(level)}, dialect, Json::object()));
        return printJson(root);
    });
}

Result<Clipping> readClipping(std::string_view text) {
    return catchReadErrors(clipboardName, [&] {
        const Json json = parseJson(text);
        const JsonCursor root(json);
        checkFormatVersion(root, "format", clippingFormat);
        const RowSpelling rows;
        const Dialect dialect = clipboardDialect(rows);

        Clipping clipping;
        fromJson(root.member("project"), dialect, clipping.assets);
        if (const auto stamps = std::exchange(clipping.assets.stamps, {}); !stamps.empty()) {
            clipping.stamp = stamps.front().stamp;
        }
        checkStampSize(clipping.stamp);
        root.member("prefabs").forEachItem([&](const JsonCursor& item) {
            PrefabEntry prefab;
            fromJson(item, dialect, prefab);
            clipping.assets.prefabs.add(*prefab.value);
        });
        LevelEntry level;
        fromJson(root.member("level"), dialect, level);
        clipping.layers = level.value->layers;
        if (const auto name = root.find("copiedOn")) {
            clipping.copiedOn = name->text();
        }
        return clipping;
    });
}

} // namespace tilestride
