#include "ui/art/images/image_loading.h"

#include "ui/canvas/render/image_cache.h"

namespace tilestride::ui {

DecodedImages decodeImages(const ImagePaths& paths, const Progress& progress) {
    DecodedImages images;
    progress.beginStage(paths.size());
    for (const std::filesystem::path& path : paths) {
        if (const Result<QImage> image = loadImage(path)) {
            images.emplace(path, *image);
        }
        if (!progress.advance()) {
            break;
        }
    }
    return images;
}

ImagePaths imagesToDecodeAhead(const Project& project, std::int64_t layerPixels) {
    Project sheets;
    sheets.sheets = project.sheets;
    ImagePaths paths = imagePathsOf(sheets);
    for (const Level& level : project.levels) {
        if (layerPixels <= 0) {
            break;
        }
        for (const PlacedLayer& placed : placedLayers(level)) {
            const auto* layer = placed.layer->as<ImageLayer>();
            if (layer && !layer->image.path.empty() && paths.insert(layer->image.path).second) {
                layerPixels -= std::int64_t{layer->image.size.width} * layer->image.size.height;
            }
        }
    }
    return paths;
}

} // namespace tilestride::ui
