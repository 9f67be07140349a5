#include "core/io/sheet/sheet_tags.h"

#include "core/base/text.h"

#include <deque>
#include <map>

namespace tilestride {
namespace {

/// Aseprite's usual name for a frame is "title (layer) #tag 3.aseprite", less what is not needed.
struct FrameName {
    /// All before the number.
    std::string_view stem;
    std::optional<std::size_t> number;
    bool isUsual = false;

    explicit FrameName(std::string_view name) {
        for (const std::string_view ending : {".aseprite", ".ase", ".png", ".gif"}) {
            if (name.ends_with(ending)) {
                name.remove_suffix(ending.size());
                isUsual = ending.starts_with(".ase");
            }
        }
        stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
        if (isUsual && !stem.ends_with(' ')) {
            stem = name;
            isUsual = false;
        }
        number = parseInteger<std::uint32_t>(name.substr(stem.size()));
    }

    std::string_view tag() const {
        const std::size_t mark = stem.find(" #");
        return mark == std::string_view::npos ? "" : trimmed(stem.substr(mark + 2));
    }
};

/// A stretch of frames with the same stem and rising numbers.
std::vector<FrameRun> runsOfNames(const std::vector<FrameName>& names) {
    std::vector<FrameRun> runs;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0 && names[index].stem == names[index - 1].stem &&
            names[index].number > names[index - 1].number) {
            runs.back().last = index;
        } else {
            runs.push_back({index, index});
        }
    }
    return runs;
}

/// Where tags were exported one by one, each counts its frames from 0. Gives each tag's frames.
std::map<const StatedTag*, FrameRun> numberByTags(Sprite& sprite,
                                                  const std::vector<StatedTag>& tags,
                                                  const std::vector<FrameName>& names) {
    std::map<std::string_view, std::deque<FrameRun>> runs;
    for (const FrameRun& run : runsOfNames(names)) {
        runs[names[run.first].tag()].push_back(run);
    }
    std::map<const StatedTag*, FrameRun> ownFrames;
    for (const StatedTag& stated : tags) {
        std::deque<FrameRun>& named = runs[stated.tag.name];
        if (stated.tag.name.empty() || named.empty()) {
            continue;
        }
        const FrameRun run = ownFrames[&stated] = named.front();
        named.pop_front();
        const FrameRun& whole = stated.tag.runs.front();
        // A name may also have been made with the frame's number in the whole sprite.
        const bool countsOnward = names[run.last].number > whole.last - whole.first;
        for (std::size_t index = run.first; index <= run.last; ++index) {
            sprite.frames[index].number =
                names[index].number.value_or(0) + (countsOnward ? 0 : whole.first);
        }
    }
    return ownFrames;
}

/// Of the first layer or sprite in the sheet. `tagged` is how many frames the tags span.
void numberByNames(Sprite& sprite, const std::vector<FrameName>& names, std::size_t tagged) {
    const std::size_t last = runsOfNames(names).front().last;
    const auto lowest = names.front().number;
    const auto highest = names[last].number;
    const bool isUsual = names.front().isUsual;
    // Other names may count anything, so they are believed only where the tags cannot be.
    const bool isBelieved = isUsual || (tagged > names.size() && last + 1 == names.size());
    if (!lowest || !highest || !isBelieved) {
        return;
    }
    const std::size_t first = !isUsual && *lowest > 0 && *highest >= tagged ? 1 : 0;
    const bool hasGaps = *highest - *lowest != last;
    if (!hasGaps && (*lowest == first || tagged == names.size())) {
        return;
    }
    for (std::size_t index = 0; index <= last; ++index) {
        sprite.frames[index].number = names[index].number.value_or(first) - first;
    }
}

} // namespace

void addStatedTags(Sprite& sprite, const std::vector<StatedTag>& tags,
                   const std::vector<std::string>& names) {
    const std::vector<FrameName> parsed(names.begin(), names.end());
    std::size_t tagged = 0;
    for (const StatedTag& stated : tags) {
        tagged = std::max(tagged, stated.tag.runs.front().last + 1);
    }
    std::map<const StatedTag*, FrameRun> ownFrames;
    if (tagged != names.size()) {
        ownFrames = numberByTags(sprite, tags, parsed);
    }
    if (ownFrames.empty()) {
        numberByNames(sprite, parsed, tagged);
    }
    std::map<std::size_t, std::size_t> byNumber;
    for (std::size_t index = 0; index < sprite.frames.size(); ++index) {
        if (const auto number = sprite.frames[index].number) {
            byNumber.try_emplace(*number, index);
        }
    }
    std::size_t steps = 0;
    for (const StatedTag& stated : tags) {
        SpriteTag tag = stated.tag;
        const FrameRun whole = tag.runs.front();
        if (const auto own = ownFrames.find(&stated); own != ownFrames.end()) {
            tag.runs = {own->second};
        } else if (!byNumber.empty()) {
            tag.runs.clear();
            // Past the limit the sprite is refused anyway.
            for (auto each = byNumber.lower_bound(whole.first);
                 each != byNumber.end() && each->first <= whole.last && steps <= mostSpriteParts;
                 ++each, ++steps) {
                tag.runs.push_back({each->second, each->second});
            }
        }
        sprite.addTag(std::move(tag), stated.place);
    }
}

} // namespace tilestride
