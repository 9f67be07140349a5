#include "core/tools/motion/dope_layout.h"

namespace tilestride {

double DopeLayout::xOf(int milliseconds) const {
    return labelWidth + scale.xOf(std::chrono::milliseconds(milliseconds));
}

int DopeLayout::timeAt(double x) const {
    return keyTime(scale.timeAt(x - labelWidth));
}

double DopeLayout::middleOf(std::size_t row) const {
    return rulerHeight - scrolledDown + (static_cast<double>(row) + 0.5) * rowHeight;
}

RectF DopeLayout::addButton(std::size_t row) const {
    return {labelWidth - rowHeight - 2, middleOf(row) - rowHeight / 2, rowHeight, rowHeight};
}

DopeHit DopeLayout::hit(Vec2 position) const {
    if (position.y < rulerHeight) {
        return {position.x < labelWidth ? DopePart::Nothing : DopePart::Ruler};
    }
    const auto index =
        static_cast<std::size_t>((position.y - rulerHeight + scrolledDown) / rowHeight);
    if (index >= rows.size()) {
        return {};
    }
    const KeyRow& row = rows[index];
    if (position.x < labelWidth) {
        const bool adds = row.kind && addButton(index).contains(position);
        return {adds ? DopePart::AddButton : DopePart::Label, row.nameOf(0)};
    }
    if (!row.kind) {
        return {};
    }
    constexpr double keyReach = 7;
    const Track& track = row.track();
    const auto distance = [&](const Keyframe& key) {
        return std::abs(xOf(key.milliseconds) - position.x);
    };
    const auto nearest = std::ranges::min_element(track, {}, distance);
    if (nearest != track.end() && distance(*nearest) <= keyReach) {
        return {DopePart::Key, row.nameOf(nearest->milliseconds)};
    }
    const auto next =
        std::ranges::upper_bound(track, timeAt(position.x), {}, &Keyframe::milliseconds);
    if (next != track.begin() && next != track.end()) {
        return {DopePart::Segment, row.nameOf(std::prev(next)->milliseconds)};
    }
    return {DopePart::Lane, row.nameOf(0)};
}

KeySet DopeLayout::keysIn(const RectF& area) const {
    constexpr double keyRadius = 4;
    KeySet keys;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        for (const Keyframe& key : rows[index].track()) {
            if (area.grown(keyRadius).contains(Vec2{xOf(key.milliseconds), middleOf(index)})) {
                keys.insert(rows[index].nameOf(key.milliseconds));
            }
        }
    }
    return keys;
}

} // namespace tilestride
