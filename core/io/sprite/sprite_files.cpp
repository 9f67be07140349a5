#include "core/io/sprite/sprite_files.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/io/aseprite/aseprite_reader.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/sheet/sheet_reader.h"
#include "core/io/sprite/sprite_sheet.h"
#include "core/model/components.h"
#include "core/model/project_images.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

void checkSpriteLimits(const Sprite& sprite) {
    layOutFrames(sprite);
    // Running totals: a frame counts once, and again for each mark of its own.
    std::vector<std::size_t> weights{0};
    for (const SpriteFrame& frame : sprite.frames) {
        weights.push_back(weights.back() + 1 + sprite.slices.size() + frame.events.size() +
                          frame.points.size() + (frame.boxes ? frame.boxes->size() : 0));
    }
    std::size_t steps = 0;
    for (const SpriteTag& tag : sprite.tags) {
        for (const FrameRun& run : tag.runs) {
            steps += weights[run.last + 1] - weights[run.first];
        }
    }
    if (steps > mostSpriteParts) {
        throw ReadError(
            {}, fmt::format("its clips would have more than {} frames and boxes", mostSpriteParts));
    }
}

Size largestFrame(const Sprite& sprite) {
    Rect all;
    for (const SpriteFrame& frame : sprite.frames) {
        all = all.united(Rect::at({}, frame.size));
    }
    return all.size();
}

/// An entity for each of the first clips, with a cell's room around it.
Level showcaseOf(const Project& project, Size cell, IdSource& ids) {
    constexpr int columns = 5;
    constexpr std::ptrdiff_t mostShown = 50;
    const auto count = static_cast<int>(std::min(std::ssize(project.clips), mostShown));
    ObjectLayer shown;
    for (int index = 0; index < count; ++index) {
        const Clip& clip = project.clips[static_cast<std::size_t>(index)];
        const Point place{1 + 2 * (index % columns), 1 + 2 * (index / columns)};
        Entity entity{.id = ids.next<EntityId>(),
                      .name = clip.name,
                      .position = toVec2(place) * toVec2(cell)};
        setField(entity.components, field::pivot, {0, 0});
        setField(entity.components, field::size, toVec2(cell));
        setField(entity.components, field::clip, clip.id);
        setField(entity.components, field::fit, toEnumValue(SpriteFit::Natural));
        shown.entities.add(std::move(entity));
    }
    Level level;
    level.id = ids.next<LevelId>();
    level.name = project.name;
    level.cellSize = cell;
    level.size = {1 + 2 * std::min(count, columns), 3 + 2 * ((count - 1) / columns)};
    level.layers.push_back(makeLayer(ids.next<LayerId>(), "Ground", TileLayer{}));
    level.layers.push_back(makeLayer(ids.next<LayerId>(), "Clips", std::move(shown)));
    return level;
}

} // namespace

Result<Sprite> readSprite(const std::filesystem::path& file) {
    return catchReadErrors(file, [&] {
        const std::string bytes = valueOrThrow(readFile(file));
        const bool isJson = equalsIgnoringCase(toUtf8(file.extension()), ".json");
        Sprite sprite = isJson ? parseSheetJson(valueOrThrow(decodeText(bytes)), file)
                               : parseAseprite(bytes, file);
        if (sprite.tags.empty()) {
            sprite.tags.push_back({.runs = {{0, sprite.frames.size() - 1}}});
        }
        for (SpriteSlice& slice : sprite.slices) {
            std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
        }
        checkSpriteLimits(sprite);
        return sprite;
    });
}

Result<OpenedProject> openSprite(const std::filesystem::path& file) {
    return readSprite(folderOf(file) / file.filename()).map([](const Sprite& sprite) {
        Project project;
        project.name = toUtf8(sprite.file.stem());
        // Seeded, so that exporting one file twice gives the same bytes.
        IdSource ids(std::hash<std::string>{}(project.name));
        addSpriteSheet(project, sprite, ids);
        const Size cell = largestFrame(sprite);
        project.levels.add(showcaseOf(project, cell, ids));
        return OpenedProject{std::move(project), sprite.warnings};
    });
}

Warnings followSpriteFiles(Project& project) {
    // Seeded, so that exporting one project twice gives the same bytes.
    std::uint64_t seed = 0;
    for (const Clip& clip : project.clips) {
        seed = mixHash(seed, clip.id.value);
    }
    IdSource ids(seed);
    Warnings warnings;
    for (const std::filesystem::path& image : imagePathsOf(project)) {
        if (!isSpriteFile(image)) {
            continue;
        }
        if (const Result<Sprite> sprite = readSprite(image)) {
            std::ranges::move(followSprite(project, *sprite, ids), std::back_inserter(warnings));
        }
    }
    return warnings;
}

} // namespace tilestride
