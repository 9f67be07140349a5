#include "core/edit/ops/shared_layer_ops.h"

#include "core/base/text.h"
#include "core/edit/ops/cell_words.h"
#include "core/edit/ops/layer_ops.h"
#include "core/edit/ops/renew_ids.h"
#include "core/edit/ops/tile_ops.h"
#include "core/edit/ops/value_ops.h"
#include "core/rules/shared_layers.h"
#include "core/scene/modes/ruleset.h"

namespace tilestride {
namespace {

/// Above the level's layer of the nearest definition below, or else below that of the nearest
/// above, or else at `otherwise`.
void insertShared(const Project& project, Level& level, Layer layer, std::size_t otherwise) {
    const auto& definitions = project.layerDefinitions;
    const std::size_t own = definitions.indexOf(layer.definition).value_or(0);
    std::optional<LayerSlot> slot;
    for (std::size_t index = 0; index < definitions.size() && (index < own || !slot); ++index) {
        if (const Layer* other = layerDefinedBy(level, definitions[index].id)) {
            slot = slotOfLayer(level, other->id).value_or(LayerSlot{});
            slot->index += index < own ? 1 : 0;
        }
    }
    const LayerId id = layer.id;
    level.layers.push_back(std::move(layer));
    moveLayer(level, id,
              slot.value_or(LayerSlot{{}, std::min(otherwise, level.layers.size() - 1)}));
}

const Layer* namesakeIn(const Level& level, const Layer& layer) {
    for (const PlacedLayer& placed : placedLayers(level)) {
        const Layer& other = *placed.layer;
        if (!other.definition && other.name == layer.name && other.cellSize == layer.cellSize &&
            other.collision == layer.collision && other.content.index() == layer.content.index()) {
            return &other;
        }
    }
    return nullptr;
}

/// Whether no value would mean something else by the other's meanings.
bool agreeOnValues(const Layer& a, const Layer& b) {
    const auto* values = a.as<ValueLayer>();
    return !values || std::ranges::all_of(values->meanings, [&](const auto& entry) {
        const auto& theirs = b.as<ValueLayer>()->meanings;
        return !theirs.contains(entry.first) || theirs.at(entry.first).name == entry.second.name;
    });
}

void editLevelsWith(Project& project, LayerId definition,
                    const std::function<void(Level&, LayerId)>& change) {
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        if (const Layer* layer = layerDefinedBy(project.levels[index], definition)) {
            const LayerId id = layer->id;
            change(project.levels.editAt(index), id);
        }
    }
}

/// The rule layers that read it become plain tiles.
void dropDefinition(Project& project, LayerId definition) {
    const Collection<LayerDefinition> all = project.layerDefinitions;
    project.layerDefinitions.remove(definition);
    for (const LayerDefinition& other : all) {
        if (other.rules.source == definition && project.layerDefinitions.contains(other.id)) {
            stopSharing(project, other.id);
        }
    }
}

} // namespace

bool canShare(const Level& level, const Layer& layer) {
    return !layer.definition && !rulesOf(level).hasBoard() &&
           (layer.as<TileLayer>() || layer.as<ValueLayer>() || layer.as<ObjectLayer>());
}

LayerId shareLayer(Project& project, LevelId level, LayerId layer, IdSource& ids) {
    const Level* found = project.levels.find(level);
    const Layer* own = found ? findLayer(*found, layer) : nullptr;
    if (!own || !canShare(*found, *own)) {
        return own ? own->definition : LayerId{};
    }
    LayerDefinition made{emptied(*own)};
    const LayerId id = made.id = ids.next<LayerId>();
    made.foreign = {};
    std::size_t place = 0;
    std::size_t height = 0;
    for (const PlacedLayer& placed : placedLayers(*found)) {
        if (placed.layer == own) {
            break;
        }
        height += placed.parent ? 0 : 1;
        if (const auto below = project.layerDefinitions.indexOf(placed.layer->definition)) {
            place = *below + 1;
        }
    }
    LayerDefinition& definition = project.layerDefinitions.insert(place, std::move(made));
    editLayer(*project.levels.edit(level), layer)->definition = id;
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        if (project.levels[index].id == level || rulesOf(project.levels[index]).hasBoard()) {
            continue;
        }
        Level& other = project.levels.editAt(index);
        const Layer* namesake = namesakeIn(other, definition);
        if (!namesake || !agreeOnValues(*namesake, definition)) {
            insertShared(project, other, layerFrom(definition, ids), height);
            continue;
        }
        if (const auto* values = namesake->as<ValueLayer>()) {
            definition.as<ValueLayer>()->meanings.insert(values->meanings.begin(),
                                                         values->meanings.end());
        }
        editLayer(other, namesake->id)->definition = id;
    }
    conformToDefinitions(project);
    return id;
}

void stopSharing(Project& project, LayerId definition) {
    editLevelsWith(project, definition,
                   [](Level& level, LayerId id) { makeOwn(*editLayer(level, id)); });
    dropDefinition(project, definition);
}

void removeSharedLayer(Project& project, LayerId definition) {
    editLevelsWith(project, definition, removeLayer);
    dropDefinition(project, definition);
}

void removeValue(Project& project, LevelId level, LayerId layer, std::uint32_t value) {
    const auto remove = [value](Level& each, LayerId id) {
        if (ValueLayer* values = editValues(each, id)) {
            removeValue(*values, value);
        }
    };
    Level* found = project.levels.edit(level);
    const Layer* own = found ? findLayer(*found, layer) : nullptr;
    if (own && own->definition) {
        editLevelsWith(project, own->definition, remove);
    } else if (own) {
        remove(*found, layer);
    }
}

LayerId addRuleLayer(Project& project, LevelId level, LayerId source, const std::string& name,
                     IdSource& ids) {
    const LayerId values = shareLayer(project, level, source, ids);
    const auto below = project.layerDefinitions.indexOf(values);
    if (!below || !project.layerDefinitions[*below].as<ValueLayer>()) {
        return {};
    }
    const auto isTaken = [&](const std::string& wanted) {
        return std::ranges::count(project.layerDefinitions, wanted, &Layer::name) > 0;
    };
    LayerDefinition made{makeLayer(ids.next<LayerId>(), uniqueName(name, isTaken), RuleLayer{}),
                         {.source = values}};
    made.cellSize = project.layerDefinitions[*below].cellSize;
    made.style.parallax = project.layerDefinitions[*below].style.parallax;
    const LayerDefinition& definition =
        project.layerDefinitions.insert(*below + 1, std::move(made));
    editLevelsWith(project, values, [&](Level& each, LayerId id) {
        Layer layer = layerFrom(definition, ids);
        layer.style.offset = findLayer(each, id)->style.offset;
        insertShared(project, each, std::move(layer), 0);
    });
    return definition.id;
}

void copyLayerToLevels(Project& project, LevelId level, LayerId layer,
                       const std::vector<LevelId>& targets, IdSource& ids) {
    const Level* found = project.levels.find(level);
    const Layer* own = found ? findLayer(*found, layer) : nullptr;
    if (!own) {
        return;
    }
    Layer original = *own;
    const Size cellSize = found->cellSize;
    makeOwn(original);
    for (const LevelId id : targets) {
        if (Level* target = project.levels.edit(id)) {
            std::vector copy{original};
            renewIds(copy, ids);
            editEachLayer(copy, [&](Layer& part) {
                if (!part.cellSize && !part.as<GroupLayer>() && target->cellSize != cellSize) {
                    part.cellSize = cellSize;
                }
                if (CellGrid* words = cellWordsOf(&part)) {
                    const Rect used = words->bounds();
                    words->fill(
                        occupiedCells(*words, Region(used))
                            .subtracted(Region(paintableCells(*target, part).intersected(used))),
                        0);
                }
            });
            addLayer(*target, std::move(copy.front()));
        }
    }
}

void addSharedLayers(const Project& project, const Level& like, Level& level, IdSource& ids) {
    if (project.layerDefinitions.empty()) {
        return;
    }
    std::erase_if(level.layers, [&](const Layer& layer) {
        return std::ranges::none_of(like.layers, [&](const Layer& own) {
            return !own.definition && own.content.index() == layer.content.index();
        });
    });
    auto place = std::ranges::find_if(level.layers,
                                      [](const Layer& layer) { return layer.as<ObjectLayer>(); });
    for (const LayerDefinition& definition : project.layerDefinitions) {
        // Rules that come in a version for each tileset share a name. One of them is wanted.
        const auto isPreferred = [&](const LayerDefinition& other) {
            return other.as<RuleLayer>() && other.name == definition.name &&
                   layerDefinedBy(like, other.id);
        };
        if (layerDefinedBy(like, definition.id) ||
            std::ranges::none_of(project.layerDefinitions, isPreferred)) {
            place = std::next(level.layers.insert(place, layerFrom(definition, ids)));
        }
    }
}

} // namespace tilestride
