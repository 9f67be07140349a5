#include "core/edit/change_set.h"

#include "core/edit/layer_tree.h"

namespace tilestride {
namespace {

constexpr std::size_t bytesPerValue = 512;

/// Calls `visit(id, before, after)` for each value that differs; a side that lacks it is null.
template <class T, class Visitor>
void forEachDifference(const Collection<T>& before, const Collection<T>& after,
                       const Visitor& visit) {
    if (before.sharesWith(after)) {
        return;
    }
    using Entry = typename Collection<T>::Entry;
    const auto visitPair = [&](const Entry& old, const Entry& now) {
        if (old != now) {
            visit(now.id, &*old.value, &*now.value);
        }
    };

    // Most edits leave the order alone, and then need no look-up.
    auto old = before.entries().begin();
    auto now = after.entries().begin();
    for (; old != before.entries().end() && now != after.entries().end() && old->id == now->id;
         ++old, ++now) {
        visitPair(*old, *now);
    }
    for (; now != after.entries().end(); ++now) {
        if (const auto match = before.indexOf(now->id)) {
            visitPair(before.entries()[*match], *now);
        } else {
            visit(now->id, nullptr, &*now->value);
        }
    }
    for (; old != before.entries().end(); ++old) {
        if (!after.contains(old->id)) {
            visit(old->id, &*old->value, nullptr);
        }
    }
}

template <class T, class IdType>
std::size_t listDifferences(const Collection<T>& before, const Collection<T>& after,
                            std::vector<IdType>& ids) {
    const std::size_t known = ids.size();
    forEachDifference(before, after, [&](IdType id, const T*, const T*) { ids.push_back(id); });
    const std::size_t found = ids.size() - known;
    return found == 0
               ? 0
               : found * bytesPerValue + after.size() * sizeof(typename Collection<T>::Entry);
}

class LevelComparison {
public:
    LevelComparison(LevelId id, const Level& before, const Level& after) {
        change.level = id;
        change.info = static_cast<const LevelInfo&>(before) != after;
        const auto earlier = drawnLayers(before);
        const auto newLayers = drawnLayers(after);
        change.layers = !haveSameLayerTree(earlier, newLayers);
        bytes = newLayers.size() * sizeof(Layer);

        LayersById oldLayers = layersById(earlier);
        for (const PlacedLayer& placed : newLayers) {
            const auto old = oldLayers.extract(placed.layer->id);
            compareLayers(old ? old.mapped().layer : nullptr, placed.layer);
        }
        for (const PlacedLayer& placed : earlier) {
            if (oldLayers.contains(placed.layer->id)) {
                compareLayers(placed.layer, nullptr);
            }
        }
    }

    LevelChange change;
    std::size_t bytes = 0;

private:
    template <class Content>
    static const Content& contentOrBlank(const Layer* layer) {
        static const Content blank;
        const Content* content = layer ? layer->as<Content>() : nullptr;
        return content ? *content : blank;
    }

    void compareLayers(const Layer* before, const Layer* after) {
        const auto both = [&]<class Content>(std::type_identity<Content>) {
            return std::tie(contentOrBlank<Content>(before), contentOrBlank<Content>(after));
        };
        const auto [oldTiles, newTiles] = both(std::type_identity<TileLayer>());
        const auto [oldValues, newValues] = both(std::type_identity<ValueLayer>());
        const auto [oldObjects, newObjects] = both(std::type_identity<ObjectLayer>());
        const auto [oldImage, newImage] = both(std::type_identity<ImageLayer>());
        const auto [oldRules, newRules] = both(std::type_identity<RuleLayer>());

        const LayerId id = (after ? after : before)->id;
        addCells(id, changedChunks(oldTiles.tiles, newTiles.tiles), newTiles.tiles.words());
        addCells(id, changedChunks(oldValues.values, newValues.values), newValues.values);
        const std::vector<CellGrid>& piles = newRules.placed.depths;
        for (std::size_t depth = 0; depth < piles.size(); ++depth) {
            const std::vector<CellGrid>& old = oldRules.placed.depths;
            addCells(id, changedChunks(depth < old.size() ? old[depth] : CellGrid(), piles[depth]),
                     piles[depth]);
        }
        bytes += listDifferences(oldObjects.entities, newObjects.entities, change.entities);

        change.layers = change.layers || !before || !after ||
                        static_cast<const LayerInfo&>(*before) != *after ||
                        before->content.index() != after->content.index() || oldImage != newImage ||
                        oldValues.meanings != newValues.meanings ||
                        oldObjects.sortByY != newObjects.sortByY ||
                        oldObjects.color != newObjects.color || oldRules.seed != newRules.seed ||
                        oldRules.optionalGroups != newRules.optionalGroups;
    }

    void addCells(LayerId layer, const std::vector<Rect>& chunks, const CellGrid& grid) {
        for (const Rect& cells : chunks) {
            change.cells.push_back({layer, cells});
        }
        if (!chunks.empty()) {
            bytes += chunks.size() * sizeof(CellGrid::Words) +
                     grid.chunks().size() * sizeof(CellGrid::Chunk);
        }
    }
};

} // namespace

bool ChangeSet::empty() const {
    return !replaced && !info && levels.empty() && sheets.empty() && clips.empty() &&
           prefabs.empty();
}

const LevelChange* ChangeSet::find(LevelId level) const {
    const auto found = std::ranges::find(levels, level, &LevelChange::level);
    return found != levels.end() ? &*found : nullptr;
}

ChangeSet compare(const Project& before, const Project& after) {
    ChangeSet changes;
    changes.info = static_cast<const ProjectInfo&>(before) != after;
    changes.bytes = sizeof(Project) + listDifferences(before.sheets, after.sheets, changes.sheets) +
                    listDifferences(before.clips, after.clips, changes.clips) +
                    listDifferences(before.prefabs, after.prefabs, changes.prefabs);
    for (const SheetId id : changes.sheets) {
        if (const Tilesheet* sheet = before.sheets.find(id)) {
            changes.bytes += sheet->tiles.size() * bytesPerValue;
        }
    }

    const Level none;
    forEachDifference(before.levels, after.levels,
                      [&](LevelId id, const Level* old, const Level* now) {
                          LevelComparison level(id, old ? *old : none, now ? *now : none);
                          changes.levelList = changes.levelList || level.change.info;
                          changes.bytes += level.bytes;
                          changes.levels.push_back(std::move(level.change));
                      });
    changes.levelList = changes.levelList || !std::ranges::equal(before.levels, after.levels, {},
                                                                 &Level::id, &Level::id);
    return changes;
}

} // namespace tilestride
