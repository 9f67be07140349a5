#include "core/model/project.h"

namespace tilestride {

Project withPlainLayers(Project project) {
    const auto isRuled = [](const PlacedLayer& placed) { return placed.layer->as<RuleLayer>(); };
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        if (std::ranges::any_of(placedLayers(project.levels[index]), isRuled)) {
            std::ranges::for_each(project.levels.editAt(index).layers, makeOwn);
        }
    }
    return project;
}

Picture pictureOf(const Project& project, const TileRef& tile) {
    const Tilesheet* sheet = project.sheets.find(tile.sheet);
    return sheet ? sheet->pictureOf(tile.key) : Picture{};
}

Picture pictureOf(const Project& project, const Frame& frame) {
    const Tilesheet* sheet = project.sheets.find(frame.sheet);
    if (!sheet) {
        return {};
    }
    if (sheet->kind == SheetKind::Collection) {
        return sheet->pictureOf(frame.area.origin());
    }
    return {&sheet->image,
            frame.unit == FrameUnit::Tiles ? sheet->slicing.pixelsOf(frame.area) : frame.area};
}

} // namespace tilestride
