#include "core/model/project.h"

namespace tilestride {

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
