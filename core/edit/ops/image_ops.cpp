#include "core/edit/ops/image_ops.h"

namespace tilestride {
namespace {

/// Copies only the sheets and levels in which `change` changes an image.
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

} // namespace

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

void recordImageSizes(Project& project, const ImageSizes& sizes) {
    editEachImage(project, [&](ImageRef& image) {
        if (const auto found = sizes.find(image.path); found != sizes.end()) {
            image.size = found->second;
        }
    });
}

void relinkImages(Project& project, const ImageMoves& moves) {
    editEachImage(project, [&](ImageRef& image) {
        if (const auto found = moves.find(image.path); found != moves.end()) {
            image.path = found->second;
        }
    });
}

ImageMoves findMovedImages(const ImagePaths& missing, const std::filesystem::path& from,
                           const std::filesystem::path& to,
                           const std::function<bool(const std::filesystem::path&)>& exists) {
    ImageMoves moves{{from, to}};
    for (const std::filesystem::path& path : missing) {
        const std::filesystem::path relative = path.lexically_relative(from.parent_path());
        // The folders moved as they were, or else the files were gathered into one.
        for (const std::filesystem::path& tail : {relative, path.filename()}) {
            const std::filesystem::path guess = (to.parent_path() / tail).lexically_normal();
            if (guess != to && exists(guess)) {
                moves.try_emplace(path, guess);
            }
        }
    }
    return moves;
}

} // namespace tilestride
