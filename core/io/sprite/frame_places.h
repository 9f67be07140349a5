#pragma once

#include "core/io/sprite/sprite.h"
#include "core/model/project.h"

/// A frame keeps its place in a tilesheet, and so its tiles, wherever the artist moves it in the
/// file. Frames have no ids, so a sheet notes how to know each of them again.
namespace tilestride {

struct FramePrint {
    /// A checksum of what it shows; of a loose picture, of its name.
    std::uint32_t content = 0;
    /// A checksum of its tag's name and its index in the tag; survives redrawing. 0 without a tag.
    std::uint32_t step = 0;
};

/// By frame. Empty if the frames cannot be drawn.
std::vector<FramePrint> framePrintsOf(const Sprite& sprite);

/// Arranges the picture of every sheet that shows the sprite. New frames get new places at the
/// end, and the place of one that is gone is empty until it returns. It warns of a sheet that has
/// no notes, and whose frames have changed in number.
Warnings followFrames(Project& project, const Sprite& sprite,
                      const std::vector<FramePrint>& prints);

/// The place that each of `count` frames has in the sheet.
std::vector<std::size_t> placesOfFrames(const Tilesheet& sheet, std::size_t count);

bool showsFile(const Tilesheet& sheet, const std::filesystem::path& file);

} // namespace tilestride
