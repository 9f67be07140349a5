#include "core/io/output/extrusion.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace tilestride {
namespace {

Rect pixelsOfTile(const Slicing& slicing, TileKey key) {
    return slicing.pixelsOf(Rect::at(key, {1, 1}));
}

void copyExtruded(const Bitmap& source, const Rect& from, Bitmap& target, Point to, int pixels) {
    for (int y = -pixels; y < from.height + pixels; ++y) {
        for (int x = -pixels; x < from.width + pixels; ++x) {
            const Point nearest{std::clamp(x, 0, from.width - 1),
                                std::clamp(y, 0, from.height - 1)};
            target.at(to + Point{x, y}) = source.at(from.origin() + nearest);
        }
    }
}

/// Where the frame lies in the new picture; nothing if extrusion would tear it apart.
std::optional<Rect> extrudedArea(const Frame& frame, const Slicing& before, const Slicing& after) {
    if (frame.unit == FrameUnit::Tiles) {
        return frame.area.size() == Size{1, 1} ? std::optional(frame.area) : std::nullopt;
    }
    const TileKey key = before.tileAt(frame.area.origin());
    const Rect tile = pixelsOfTile(before, key);
    if (tile.intersected(frame.area) != frame.area) {
        return std::nullopt;
    }
    return frame.area.translated(pixelsOfTile(after, key).origin() - tile.origin());
}

/// Last among the sheets, so that no tile's number changes.
SheetId addUnextrudedCopy(Project& project, const Tilesheet& sheet) {
    IdSource ids(project.sheets.size());
    Tilesheet copy{.id = ids.next<SheetId>(), .image = sheet.image, .slicing = sheet.slicing};
    while (project.sheets.find(copy.id)) {
        copy.id = ids.next<SheetId>();
    }
    copy.name = uniqueName(sheet.name + " frames", [&](const std::string& name) {
        return std::ranges::find(project.sheets, name, &Tilesheet::name) != project.sheets.end();
    });
    project.sheets.add(copy);
    return copy.id;
}

void moveFrames(Project& project, const Tilesheet& before, const Slicing& after) {
    std::optional<SheetId> unextruded;
    for (std::size_t index = 0; index < project.clips.size(); ++index) {
        for (Frame& frame : project.clips.editAt(index).frames) {
            if (frame.sheet != before.id) {
                continue;
            }
            if (const auto area = extrudedArea(frame, before.slicing, after)) {
                frame.area = *area;
                continue;
            }
            if (!unextruded) {
                unextruded = addUnextrudedCopy(project, before);
            }
            frame.sheet = *unextruded;
        }
    }
}

Result<> extrudeAtlas(Project& project, std::size_t index, const Bitmap& source, int pixels,
                      GeneratedPictures& pictures) {
    const Tilesheet before = project.sheets[index];
    const Size grid = before.slicing.gridIn(source.size);
    if (grid.empty()) {
        return {};
    }
    const Slicing after{before.slicing.tileSize, pixels, 2 * pixels};
    const Size size = after.pixelsOf(Rect::at({}, grid)).grown(pixels).size();
    if (std::max(size.width, size.height) > limits::imageSide) {
        return failure(
            {before.image.path,
             {},
             fmt::format("extruded, it would have more than {} pixels a side", limits::imageSide)});
    }
    Bitmap target = Bitmap::blank(size);
    Region(Rect::at({}, grid)).forEachCell([&](TileKey key) {
        copyExtruded(source, pixelsOfTile(before.slicing, key), target,
                     pixelsOfTile(after, key).origin(), pixels);
    });
    Tilesheet& sheet = project.sheets.editAt(index);
    sheet.image = pictures.add(toUtf8(before.image.path.stem()), std::move(target));
    sheet.slicing = after;
    moveFrames(project, before, after);
    return {};
}

} // namespace

Result<> extrudeAtlases(Project& project, int pixels, GeneratedPictures& pictures) {
    Result<> result;
    for (std::size_t index = 0, count = project.sheets.size(); result && index < count; ++index) {
        const Tilesheet& sheet = project.sheets[index];
        if (sheet.kind == SheetKind::Atlas && pictures.canFind(sheet.image)) {
            result = pictures.pixelsOf(sheet.image).and_then([&](const Bitmap& source) {
                return extrudeAtlas(project, index, source, pixels, pictures);
            });
        }
    }
    return result;
}

} // namespace tilestride
