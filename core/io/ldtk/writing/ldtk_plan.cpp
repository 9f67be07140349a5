#include "core/io/ldtk/writing/ldtk_plan.h"

#include "core/base/text.h"
#include "core/io/file/file_names.h"
#include "core/io/file/file_paths.h"
#include "core/io/in_place/stated_sizes.h"
#include "core/io/ldtk/writing/definitions.h"
#include "core/io/ldtk/writing/layer_instances.h"
#include "core/io/ldtk/writing/ldtk_conform.h"
#include "core/io/ldtk/writing/level_writing.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

namespace tilestride::ldtk {

namespace fs = std::filesystem;

namespace {

PatchRules ldtkPatchRules() {
    return {.identities = {{"uid"},
                           {"layerDefUid"},
                           {"iid"},
                           {"defUid"},
                           {"px", "src", "f", "d"},
                           {"value"},
                           {"tileId"},
                           {"enumValueId"},
                           {"levelIid", "dir"},
                           {"entityIid"},
                           {"iids"}},
            .labels = {"identifier", "id"},
            .derived = {"__cWid", "__cHei", "__tilesetDefUid", "__tilesetRelPath"},
            .indivisible = {"realEditorValues", "params"}};
}

/// Other levels may refer to an entity that has left its layer.
bool reachesOtherLevels(const Level& old, const Level& level) {
    bool reaches = false;
    forEachEntity(old, [&](const Entity& entity, const PlacedLayer& placed) {
        const Layer* layer = findLayer(level, placed.layer->id);
        reaches = reaches || !layer || !layer->as<ObjectLayer>() ||
                  !layer->as<ObjectLayer>()->entities.contains(entity.id);
    });
    return reaches;
}

struct LevelFile {
    fs::path path;
    std::string text;
};

/// One version of the project, as the texts of its files.
struct ProjectTexts {
    std::string root;
    std::map<Uid, LevelFile> levels;
};

fs::path levelFileOf(const Level& level, const Writing& writing) {
    const StoredRoot& stored = writing.stored();
    const JsonCursor own = stored.find("levels", uidOf(level));
    const std::string name = identifierOf(level, writing.project());
    fs::path file = resolvePath(stored.file().parent_path(), textIn(own, "externalRelPath"));
    if (!file.empty() && name == textIn(own, "identifier")) {
        return file;
    }
    const std::string number =
        stored.hasFlag("PrependIndexToLevelFileNames")
            ? fmt::format("{:04}-", writing.project().levels.indexOf(level.id).value_or(0))
            : "";
    return fs::path(stored.file()).replace_extension() /
           pathFromUtf8(portableFileName(number + name) + ".ldtkl");
}

Json levelInProject(const Level& level, const Writing& writing, ProjectTexts& texts) {
    Json layers = emptyList();
    for (const LayerSlot& slot : writing.slots()) {
        layers.items().push_back(layerInstanceJson(level, slot, writing));
    }
    Json json = levelJson(level, writing);
    const JsonCursor root = writing.stored().root();
    if (!flagIn(root, "externalLevels", false)) {
        json.at("layerInstances") = std::move(layers);
        return json;
    }
    Json whole = json;
    whole.at("layerInstances") = std::move(layers);
    if (const auto header = given(root, "__header__")) {
        auto& members = std::get<Json::Object>(whole.data);
        members.insert(members.begin(), {"__header__", header->json()});
    }
    const fs::path file = levelFileOf(level, writing);
    texts.levels[uidOf(level)] = {file, printJson(whole)};
    json.at("externalRelPath") = writing.pathJson(file).json;
    return json;
}

/// `earlier` is the version that the files hold.
ProjectTexts textsOf(const Project& project, const Project& earlier, const StoredRoot& stored,
                     const LevelScope& scope) {
    const Writing writing(project, stored);
    ProjectTexts texts;
    const Uid next = uidIn(stored.root(), "nextUid");
    Json root =
        record({{"nextUid", &project == &earlier ? next : std::max(next, nextUidOf(project))},
                {"toc", contentsJson(writing)},
                {"defs", definitionsJson(writing, earlier)},
                {"levels", emptyList()},
                {"worlds", emptyList()}});
    Json::Array& worlds = root.at("worlds").items();
    forEachIn(stored.root(), "worlds", [&](const JsonCursor& each) {
        worlds.push_back(record({{"iid", textIn(each, "iid")}, {"levels", emptyList()}}));
    });
    for (const Level& level : project.levels) {
        if (uidOf(level) >= 0 && covers(scope, level.id)) {
            const std::string iid = stored.iidOfWorld(worldOf(level, project).world);
            const auto world = std::ranges::find_if(
                worlds, [&](const Json& each) { return textIn(JsonCursor(each), "iid") == iid; });
            (world != worlds.end() ? *world : root)
                .at("levels")
                .items()
                .push_back(levelInProject(level, writing, texts));
        }
    }
    texts.root = printJson(root);
    return texts;
}

void planLevelFiles(const ProjectTexts& was, const ProjectTexts& now, const fs::path& root,
                    SavePlan& plan) {
    const auto old = std::ranges::find_if(
        was.levels, [](const auto& each) { return onDisk.has(each.second.path); });
    for (const auto& [uid, file] : now.levels) {
        if (const auto from = was.levels.find(uid); from != was.levels.end()) {
            plan.patch(from->second.path, file.path, from->second.text, file.text,
                       ldtkPatchRules());
        } else {
            plan.create(file.path, file.text,
                        old != was.levels.end() ? old->second.path : fs::path());
        }
    }
    for (const auto& [uid, file] : was.levels) {
        if (!now.levels.contains(uid)) {
            plan.remove(file.path);
        }
    }
    // A project's file may name any other, and that is no reason to delete it.
    std::erase_if(plan.changes.removals, [&](const fs::path& file) {
        return !liesIn(realPath(file.parent_path()), realPath(root.parent_path()));
    });
}

} // namespace

void planSave(const fs::path& file, const Project& project, const Project& previous,
              SavePlan& plan) {
    const StoredRoot stored(file);
    StatedSizes sizes;
    for (const Tilesheet& sheet : previous.sheets) {
        const JsonCursor tileset = stored.find("tilesets", uidOf(sheet));
        sizes[sheet.id] = {integerIn(tileset, "pxWid"), integerIn(tileset, "pxHei")};
    }
    Project before = previous;
    Project after = project;
    useStatedSizes(sizes, before, after);
    const auto reaches = [&](LevelId id) {
        return reachesOtherLevels(*previous.levels.find(id), *project.levels.find(id));
    };
    if (plan.levels &&
        (before.sheets != after.sheets || std::ranges::any_of(*plan.levels, reaches))) {
        plan.levels.reset();
    }
    const ProjectTexts was = textsOf(before, before, stored, plan.levels);
    const ProjectTexts now = textsOf(after, before, stored, plan.levels);
    plan.patch(file, file, was.root, now.root, ldtkPatchRules());
    planLevelFiles(was, now, file, plan);
}

} // namespace tilestride::ldtk
