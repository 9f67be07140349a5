#include "core/io/native/migrations.h"

#include "core/base/text.h"
#include "core/io/json/json_cursor.h"

#include <algorithm>
#include <array>

namespace tilestride {

namespace {

std::optional<Json> takeMember(Json& object, std::string_view key) {
    auto* members = std::get_if<Json::Object>(&object.data);
    if (!members) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(*members, key, &Json::Member::key);
    if (found == members->end()) {
        return std::nullopt;
    }
    Json value = std::move(found->value);
    members->erase(found);
    return value;
}

/// Format 1 has one `export`, with its options as texts in `foreign`.
void listExports(Json& file) {
    Json target = takeMember(file, "export").value_or(Json::object());
    Json foreign = takeMember(file, "foreign").value_or(Json::object());
    const auto take = [&](const std::string& name) {
        const Json value = takeMember(foreign, "export." + name).value_or(Json{});
        return value.as<std::string>() ? *value.as<std::string>() : std::string();
    };
    Json moved = Json::object();
    for (const char* name : {"format", "level"}) {
        if (const std::string text = take(name); !text.empty()) {
            moved.add(name, Json::text(text));
        }
    }
    Json options = Json::object();
    if (const std::string encoding = take("encoding"); !encoding.empty()) {
        options.add("encoding", Json::text(encoding));
    }
    if (take("keepExternal") == "true") {
        options.add("keep-external", {true});
    }
    if (take("gatherImages") == "true") {
        options.add("gather-images", {true});
    }
    if (const auto pixels = parseInteger<int>(take("extrude"))) {
        options.add("extrude", Json::integer(*pixels));
    }
    moved.add("options", std::move(options));
    if (auto path = takeMember(target, "path")) {
        moved.add("path", std::move(*path));
        file.add("exports", {Json::Array{std::move(moved)}});
    }
    if (auto onEverySave = takeMember(target, "onEverySave")) {
        file.add("exportOnSave", std::move(*onEverySave));
    }
    file.add("foreign", std::move(foreign));
}

void toFormatTwo(Json& file, ProjectFileKind kind) {
    if (kind == ProjectFileKind::Main) {
        listExports(file);
        return;
    }
    const JsonCursor root(file);
    if (const auto notes = root.find("foreign");
        kind == ProjectFileKind::Level && notes && notes->find("ldtk.iid")) {
        file.add("pointsInCells", {true});
    }
}

} // namespace

std::span<const Migration> projectMigrations() {
    // A new step raises the format that is written. Give that format a fixture of its own, and
    // leave the older fixtures as they are.
    static constexpr std::array<Migration, 1> steps{toFormatTwo};
    return steps;
}

int newestFormat(std::span<const Migration> steps) {
    return static_cast<int>(steps.size()) + 1;
}

void migrate(Json& file, ProjectFileKind kind, std::span<const Migration> steps) {
    const JsonCursor root(file);
    const int newest = newestFormat(steps);
    checkFormatVersion(root, "format", newest);
    const auto format = static_cast<std::size_t>(root.member("format").integer(1, newest));
    for (const Migration step : steps.subspan(format - 1)) {
        step(file, kind);
    }
    file.at("format") = Json::integer(newest);
}

} // namespace tilestride
