#include "core/io/sprite/sprite_sheet.h"

#include "core/base/text.h"
#include "core/io/sprite/frame_places.h"
#include "core/io/sprite/sprite_clips.h"
#include "core/io/sprite/sprite_notes.h"

#include <fmt/core.h>

#include <set>

namespace tilestride {
namespace {

std::string sizeNote(Size size) {
    return fmt::format("{} {}", size.width, size.height);
}

bool followsFile(const Tilesheet& sheet, const std::filesystem::path& file) {
    return sheet.foreign.contains(note::frameSize) && showsFile(sheet, file);
}

/// Frames are whole tiles, unless the user has cut the atlas another way.
std::vector<Frame> followInAtlas(Tilesheet& sheet, const Sprite& sprite) {
    if (!tryToLayOutFrames(sprite, sheet.image.frames)) {
        // The places of frames that are gone have used up the room.
        sheet.image.frames = {};
        sheet.foreign.erase(std::string(note::places));
    }
    const FrameLayout layout = layOutFrames(sprite, sheet.image.frames);
    sheet.image.size = layout.size;
    if (sizeNote(sheet.slicing.tileSize) == note::read(sheet.foreign, note::frameSize)) {
        sheet.slicing.tileSize = sprite.frames.front().size;
    }
    std::vector<Frame> frames;
    for (const Rect& pixels : layout.frames) {
        const Rect tile = Rect::at(sheet.slicing.tileAt(pixels.origin()), {1, 1});
        frames.push_back(sheet.slicing.pixelsOf(tile) == pixels
                             ? Frame{sheet.id, tile, FrameUnit::Tiles}
                             : Frame{sheet.id, pixels, FrameUnit::Pixels});
    }
    return frames;
}

/// A picture keeps its tile wherever the packer moves it. One that is gone keeps its tile's data,
/// and shows nothing.
std::vector<Frame> followInCollection(Tilesheet& sheet, const Sprite& sprite) {
    const FrameLayout layout = layOutFrames(sprite);
    const std::vector<std::size_t> places = placesOfFrames(sheet, sprite.frames.size());
    std::map<std::string, TileKey> keys;
    for (auto& [key, tile] : sheet.tiles) {
        if (tile.image.path == sprite.file) {
            keys.emplace(note::read(tile.foreign, note::frame), key);
            tile.imagePart = Rect::at({layout.size.width, 0}, tile.imagePart.size());
        }
    }
    std::set<std::string> names;
    std::vector<Frame> frames;
    for (std::size_t index = 0; index < sprite.frames.size(); ++index) {
        std::string name = sprite.frames[index].name;
        if (name.empty() || !names.insert(name).second) {
            name += std::to_string(places[index]);
        }
        const TileKey unused{sheet.tiles.empty() ? 0 : sheet.tiles.rbegin()->first.x + 1, 0};
        const TileKey key = keys.try_emplace(name, unused).first->second;
        TileData& tile = sheet.tiles[key];
        tile.image.path = sprite.file;
        tile.image.size = layout.size;
        tile.imagePart = layout.frames[index];
        note::write(tile.foreign, note::frame, name);
        frames.push_back({sheet.id, Rect::at(key, {1, 1})});
    }
    return frames;
}

void followInSheet(Project& project, SheetId id, const Sprite& sprite, IdSource& ids) {
    Tilesheet& sheet = *project.sheets.edit(id);
    const std::vector<Frame> pictures = sheet.kind == SheetKind::Atlas
                                            ? followInAtlas(sheet, sprite)
                                            : followInCollection(sheet, sprite);
    note::write(sheet.foreign, note::frameSize, sizeNote(sprite.frames.front().size));
    followTags(project, id, sprite, pictures, ids);
}

} // namespace

SheetId addSpriteSheet(Project& project, const Sprite& sprite, IdSource& ids) {
    const auto id = ids.next<SheetId>();
    const Size size = sprite.frames.front().size;
    const auto isLoose = [&](const SpriteFrame& frame) {
        return !frame.name.empty() || frame.size != size;
    };
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::find(project.sheets, name, &Tilesheet::name) != project.sheets.end();
    };
    Tilesheet sheet{.id = id, .name = uniqueName(toUtf8(sprite.file.stem()), isTaken)};
    sheet.slicing.tileSize = size;
    if (std::ranges::any_of(sprite.frames, isLoose)) {
        sheet.kind = SheetKind::Collection;
    } else {
        sheet.image.path = sprite.file;
    }
    project.sheets.add(std::move(sheet));
    followInSheet(project, id, sprite, ids);
    followFrames(project, sprite, framePrintsOf(sprite));
    return id;
}

const Tilesheet* findSpriteSheet(const Project& project, const std::filesystem::path& file) {
    const auto found = std::ranges::find_if(
        project.sheets, [&](const Tilesheet& sheet) { return followsFile(sheet, file); });
    return found != project.sheets.end() ? &*found : nullptr;
}

Warnings followSprite(Project& project, const Sprite& sprite, IdSource& ids) {
    Warnings warnings = followFrames(project, sprite, framePrintsOf(sprite));
    const Collection<Tilesheet> sheets = project.sheets;
    for (const Tilesheet& sheet : sheets) {
        if (followsFile(sheet, sprite.file)) {
            followInSheet(project, sheet.id, sprite, ids);
        }
    }
    return warnings;
}

} // namespace tilestride
