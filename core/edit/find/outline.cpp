#include "core/edit/find/outline.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edit/find/query.h"

#include <unordered_map>

namespace tilestride {
namespace {

using RowKind = OutlineRow::Kind;

int append(Outline& outline, OutlineRow row) {
    outline.push_back(std::move(row));
    return static_cast<int>(outline.size()) - 1;
}

/// The level is the first row, if there are any.
Outline searchLevel(const Project& project, const Level& level, const Query& query) {
    Outline found{{.level = level.id, .isMatch = query.matches(searchable(level))}};
    for (const PlacedLayer& placed : placedLayers(level)) {
        const Layer& layer = *placed.layer;
        if (query.matches(searchable(level, layer))) {
            found.push_back({RowKind::Layer, 0, level.id, layer.id.value});
        }
        if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const Entity& entity : objects->entities) {
                if (query.matches(searchable(project, level, layer, entity))) {
                    found.push_back({RowKind::Entity, 0, level.id, entity.id.value});
                }
            }
        }
    }
    return found.size() > 1 || found.front().isMatch ? found : Outline();
}

} // namespace

Outline levelOutline(const Project& project, const Query& query) {
    Outline outline;
    std::map<std::string, int> folders;
    for (const Level& level : project.levels) {
        if (!query.matches(searchable(level))) {
            continue;
        }
        int parent = -1;
        std::string path;
        for (const std::string_view name : split(level.folder, '/')) {
            if (!name.empty()) {
                path.append(path.empty() ? "" : "/").append(name);
                if (!folders.contains(path)) {
                    folders[path] = append(
                        outline, {.kind = RowKind::Folder, .parent = parent, .folder = path});
                }
                parent = folders[path];
            }
        }
        outline.push_back({RowKind::Level, parent, level.id});
    }
    return outline;
}

Outline objectOutline(const Project& project, const Level& level, const Query& query) {
    Outline outline;
    std::vector<PlacedLayer> layers = placedLayers(level);
    std::ranges::reverse(layers);
    for (const PlacedLayer& placed : layers) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        if (!objects) {
            continue;
        }
        const int layer = append(outline, {RowKind::Layer, -1, level.id, placed.layer->id.value});
        std::unordered_map<GroupId, int> parents{{GroupId{}, layer}};
        for (std::size_t index = objects->entities.size(); index-- > 0;) {
            const Entity& entity = objects->entities[index];
            if (!query.matches(searchable(project, level, *placed.layer, entity))) {
                continue;
            }
            if (!parents.contains(entity.group)) {
                parents[entity.group] =
                    append(outline, {RowKind::Group, layer, level.id, entity.group.value});
            }
            outline.push_back({RowKind::Entity, parents[entity.group], level.id, entity.id.value});
        }
        if (!query.empty() && std::ssize(outline) == layer + 1) {
            outline.pop_back();
        }
    }
    return outline;
}

Outline searchProject(const Project& project, const Query& query) {
    Outline outline;
    if (query.empty()) {
        return outline;
    }
    std::vector<Outline> ofLevels(project.levels.size());
    parallelFor(ofLevels.size(), [&](std::size_t index) {
        ofLevels[index] = searchLevel(project, project.levels[index], query);
    });
    for (Outline& found : ofLevels) {
        const int first = static_cast<int>(outline.size());
        for (OutlineRow& row : found) {
            row.parent = row.parent < 0 ? -1 : first;
            outline.push_back(std::move(row));
        }
    }
    for (const Prefab& prefab : project.prefabs) {
        if (query.matches(searchable(prefab))) {
            outline.push_back({.kind = RowKind::Prefab, .id = prefab.id.value});
        }
    }
    for (const Tilesheet& sheet : project.sheets) {
        for (const auto& [key, tile] : sheet.tiles) {
            if (query.matches(searchable(tile))) {
                outline.push_back({.kind = RowKind::Tile, .id = sheet.id.value, .tile = key});
            }
        }
    }
    return outline;
}

} // namespace tilestride
