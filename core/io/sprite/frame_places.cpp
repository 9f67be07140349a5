#include "core/io/sprite/frame_places.h"

#include "core/base/text.h"
#include "core/io/sprite/checksum.h"
#include "core/io/sprite/sprite_notes.h"
#include "core/model/project_images.h"

#include <fmt/core.h>

#include <numeric>

namespace tilestride {
namespace {

struct FramePlace {
    /// None while it is gone from the file.
    std::optional<std::size_t> frame;
    FramePrint print;
};
using FramePlaces = std::vector<FramePlace>;

FramePlaces notedPlaces(const Tilesheet& sheet) {
    const std::string text = note::read(sheet.foreign, note::places);
    FramePlaces places;
    for (const std::string_view entry : split(text, ' ')) {
        if (const auto words = split(entry, ':'); words.size() == 3) {
            places.push_back({parseInteger<std::size_t>(words[0]),
                              {parseInteger<std::uint32_t>(words[1], 16).value_or(0),
                               parseInteger<std::uint32_t>(words[2], 16).value_or(0)}});
        }
    }
    return places;
}

std::string placesNote(const FramePlaces& places) {
    std::string text;
    for (const auto& [frame, print] : places) {
        text += fmt::format("{}{}:{:x}:{:x}", text.empty() ? "" : " ",
                            frame ? std::to_string(*frame) : "-", print.content, print.step);
    }
    return text;
}

/// Finds the frame that each place has now, from the surest sign to the weakest.
class FrameMatcher {
public:
    FrameMatcher(const FramePlaces& before, const std::vector<FramePrint>& prints)
        : m_before(before), m_prints(prints), m_now(before), m_isPlaced(prints.size()) {
        for (std::size_t place = 0; place < before.size(); ++place) {
            m_now[place].frame.reset();
            (before[place].frame ? m_inFileOrder : m_empty).push_back(place);
        }
        std::ranges::stable_sort(m_inFileOrder, {},
                                 [&](std::size_t place) { return before[place].frame; });
    }

    FramePlaces match() && {
        matchUnmoved();
        matchBy(&FramePrint::content, m_inFileOrder);
        matchBy(&FramePrint::content, m_empty);
        matchBy(&FramePrint::step, m_inFileOrder);
        matchRedrawn();
        for (std::size_t frame = 0; frame < m_prints.size(); ++frame) {
            if (!m_isPlaced[frame]) {
                m_now.push_back({frame, m_prints[frame]});
            }
        }
        return std::move(m_now);
    }

private:
    bool isFree(std::size_t place, std::size_t frame) const {
        return !m_now[place].frame && frame < m_prints.size() && !m_isPlaced[frame];
    }

    void put(std::size_t place, std::size_t frame) {
        m_now[place] = {frame, m_prints[frame]};
        m_isPlaced[frame] = true;
    }

    bool putIfSame(std::size_t place, std::size_t frame) {
        const bool isSame =
            isFree(place, frame) && m_before[place].print.content == m_prints[frame].content;
        if (isSame) {
            put(place, frame);
        }
        return isSame;
    }

    /// So that frames which look alike do not change places with each other.
    void matchUnmoved() {
        const std::size_t count = m_inFileOrder.size();
        for (std::size_t index = 0; index < count; ++index) {
            if (!putIfSame(m_inFileOrder[index], index) && count != m_prints.size()) {
                break;
            }
        }
        for (std::size_t back = 1; back <= std::min(count, m_prints.size()); ++back) {
            if (!putIfSame(m_inFileOrder[count - back], m_prints.size() - back)) {
                break;
            }
        }
    }

    void matchBy(std::uint32_t FramePrint::* sign, const std::vector<std::size_t>& places) {
        std::map<std::uint32_t, std::vector<std::size_t>> unplaced;
        for (std::size_t frame = m_prints.size(); frame-- > 0;) {
            if (!m_isPlaced[frame] && (sign != &FramePrint::step || m_prints[frame].step != 0)) {
                unplaced[m_prints[frame].*sign].push_back(frame);
            }
        }
        for (const std::size_t place : places) {
            std::vector<std::size_t>& alike = unplaced[m_before[place].print.*sign];
            if (!m_now[place].frame && !alike.empty()) {
                put(place, alike.back());
                alike.pop_back();
            }
        }
    }

    /// An unknown frame that comes where a known one came is that one.
    void matchRedrawn() {
        std::size_t next = 0;
        for (const std::size_t place : m_inFileOrder) {
            if (isFree(place, next)) {
                put(place, next);
            }
            if (const auto frame = m_now[place].frame) {
                next = *frame + 1;
            }
        }
    }

    const FramePlaces& m_before;
    const std::vector<FramePrint>& m_prints;
    FramePlaces m_now;
    /// By frame.
    std::vector<bool> m_isPlaced;
    /// The places that had a frame, and the rest.
    std::vector<std::size_t> m_inFileOrder;
    std::vector<std::size_t> m_empty;
};

/// Empty while every frame is in the place of its number.
std::vector<int> orderOfPlaces(const FramePlaces& places) {
    std::vector<int> order;
    bool hasMoved = false;
    for (const auto& [frame, print] : places) {
        hasMoved = hasMoved || frame != order.size();
        order.push_back(frame ? static_cast<int>(*frame) : -1);
    }
    return hasMoved ? order : std::vector<int>();
}

void arrangeSheet(Tilesheet& sheet, const Sprite& sprite, const std::vector<FramePrint>& prints) {
    const FramePlaces before = notedPlaces(sheet);
    const FramePlaces places = FrameMatcher(before, prints).match();
    const std::vector<int> order = orderOfPlaces(places);
    const auto arrange = [&](ImageRef& image) {
        if (image.path == sprite.file && !image.frames.firstOnly) {
            image.frames.order = order;
        }
    };
    arrange(sheet.image);
    // The tiles of an imported collection are moved to their frames instead.
    if (!sheet.foreign.contains(note::frameSize)) {
        for (auto& [key, tile] : sheet.tiles) {
            arrange(tile.image);
        }
    }
    note::write(sheet.foreign, note::places, placesNote(places));
}

void measurePictures(Project& project, const Sprite& sprite) {
    std::map<FrameArrangement, std::optional<FrameLayout>> layouts;
    editEachImage(project, [&](ImageRef& image) {
        if (image.path != sprite.file) {
            return;
        }
        const auto [known, isNew] = layouts.try_emplace(image.frames);
        std::optional<FrameLayout>& layout = known->second;
        if (isNew) {
            layout = tryToLayOutFrames(sprite, image.frames);
        }
        if (layout) {
            image.size = layout->size;
        }
    });
}

} // namespace

std::vector<FramePrint> framePrintsOf(const Sprite& sprite) {
    std::vector<FramePrint> prints;
    for (const SpriteFrame& frame : sprite.frames) {
        if (frame.checksum || !frame.name.empty()) {
            prints.push_back({frame.checksum.value_or(checksumOf(frame.name))});
        } else if (const Result<Bitmap> drawn = sprite.draw(prints.size())) {
            prints.push_back({checksumOf({reinterpret_cast<const char*>(drawn->pixels.data()),
                                          drawn->pixels.size() * sizeof(Color)})});
        } else {
            return {};
        }
    }
    for (const SpriteTag& tag : sprite.tags) {
        int step = 0;
        for (const std::size_t frame : tag.frames()) {
            if (!tag.name.empty()) {
                prints[frame].step = checksumOf(fmt::format("{} {}", tag.name, step++));
            }
        }
    }
    return prints;
}

Warnings followFrames(Project& project, const Sprite& sprite,
                      const std::vector<FramePrint>& prints) {
    Warnings warnings;
    for (std::size_t index = 0; !prints.empty() && index < project.sheets.size(); ++index) {
        const Tilesheet& sheet = project.sheets[index];
        if (!showsFile(sheet, sprite.file) || sheet.image.frames.firstOnly) {
            continue;
        }
        if (sheet.foreign.contains(note::frameSize) && !sheet.foreign.contains(note::places) &&
            sheet.kind == SheetKind::Atlas && sheet.image.size != layOutFrames(sprite).size) {
            warnings.push_back(
                {sprite.file,
                 {},
                 fmt::format("its frames have changed, and the project has no record of the old "
                             "ones: tiles painted from \"{}\" may show other frames",
                             sheet.name)});
        }
        // On a copy, so that a sheet that stays as it is remains shared with the history.
        Tilesheet arranged = sheet;
        arrangeSheet(arranged, sprite, prints);
        if (arranged != sheet) {
            project.sheets.editAt(index) = std::move(arranged);
        }
    }
    measurePictures(project, sprite);
    return warnings;
}

std::vector<std::size_t> placesOfFrames(const Tilesheet& sheet, std::size_t count) {
    const FramePlaces noted = notedPlaces(sheet);
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    for (std::size_t place = 0; place < noted.size(); ++place) {
        if (const auto frame = noted[place].frame; frame && *frame < count) {
            places[*frame] = place;
        }
    }
    return places;
}

bool showsFile(const Tilesheet& sheet, const std::filesystem::path& file) {
    return sheet.image.path == file || std::ranges::any_of(sheet.tiles, [&](const auto& tile) {
               return tile.second.image.path == file;
           });
}

} // namespace tilestride
