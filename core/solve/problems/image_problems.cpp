#include "core/base/text.h"
#include "core/solve/problems/validators.h"

#include <filesystem>
#include <set>

namespace tilestride {

void checkImages(const Project& project, std::optional<LevelId> only, Findings& findings) {
    std::set<std::filesystem::path> seen;
    const auto check = [&](const ImageRef& image, const ProblemPlace& place) {
        std::error_code ignored;
        if (!image.path.empty() && seen.insert(image.path).second &&
            !std::filesystem::is_regular_file(image.path, ignored)) {
            findings.add({Severity::Warning,
                          "missing-image",
                          {translatable("The image \"%1\" is missing from %2"),
                           {toUtf8(image.path.filename()), toUtf8(image.path.parent_path())}},
                          place});
        }
    };
    for (const Tilesheet& sheet : project.sheets) {
        check(sheet.image, {.sheet = sheet.id});
        for (const auto& [key, tile] : sheet.tiles) {
            check(tile.image, {.sheet = sheet.id, .tile = key});
        }
    }
    for (const Level& level : project.levels) {
        if (only.value_or(level.id) != level.id) {
            continue;
        }
        for (const PlacedLayer& placed : placedLayers(level)) {
            if (const auto* picture = placed.layer->as<ImageLayer>()) {
                check(picture->image, {level.id, placed.layer->id});
            }
        }
    }
}

} // namespace tilestride
