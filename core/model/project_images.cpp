#include "core/model/project_images.h"

#include <algorithm>

namespace tilestride {

void editEachImage(Project& project, const std::function<void(ImageRef&)>& change) {
    const auto changes = [&](const ImageRef& image) {
        ImageRef copy = image;
        change(copy);
        return copy != image;
    };
    const auto changesTile = [&](const auto& entry) { return changes(entry.second.image); };
    for (std::size_t index = 0; index < project.sheets.size(); ++index) {
        if (changes(project.sheets[index].image) ||
            std::ranges::any_of(project.sheets[index].tiles, changesTile)) {
            Tilesheet& sheet = project.sheets.editAt(index);
            change(sheet.image);
            for (auto& [key, tile] : sheet.tiles) {
                change(tile.image);
            }
        }
    }
    const auto changesLayer = [&](const PlacedLayer& placed) {
        const auto* picture = placed.layer->as<ImageLayer>();
        return picture && changes(picture->image);
    };
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        if (std::ranges::any_of(placedLayers(project.levels[index]), changesLayer)) {
            editEachLayer(project.levels.editAt(index).layers, [&](Layer& layer) {
                if (auto* picture = layer.as<ImageLayer>()) {
                    change(picture->image);
                }
            });
        }
    }
}

ImagePaths imagePathsOf(const Project& project) {
    ImagePaths paths;
    Project snapshot = project;
    editEachImage(snapshot, [&](const ImageRef& image) {
        if (!image.path.empty()) {
            paths.insert(image.path);
        }
    });
    return paths;
}

} // namespace tilestride
