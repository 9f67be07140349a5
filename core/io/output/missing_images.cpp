#include "core/io/output/missing_images.h"

#include <fmt/core.h>

#include <set>

namespace tilestride {

Warnings missingImages(const Project& project) {
    Warnings warnings;
    std::set<std::filesystem::path> seen;
    const auto check = [&](const ImageRef& image, std::string_view kind, const std::string& user) {
        std::error_code ignored;
        if (!image.path.empty() && seen.insert(image.path).second &&
            !std::filesystem::is_regular_file(image.path, ignored)) {
            warnings.push_back(
                {image.path, {}, fmt::format("the image of {} \"{}\" is missing", kind, user)});
        }
    };
    for (const Tilesheet& sheet : project.sheets) {
        check(sheet.image, "tilesheet", sheet.name);
        for (const auto& [key, tile] : sheet.tiles) {
            check(tile.image, "a tile of", sheet.name);
        }
    }
    for (const Level& level : project.levels) {
        for (const PlacedLayer& placed : placedLayers(level)) {
            if (const auto* picture = placed.layer->as<ImageLayer>()) {
                check(picture->image, "layer", placed.layer->name);
            }
        }
    }
    return warnings;
}

} // namespace tilestride
