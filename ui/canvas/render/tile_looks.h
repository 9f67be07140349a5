#pragma once

#include "core/scene/draw_list.h"

#include <QImage>

#include <optional>
#include <vector>

namespace tilestride::ui {

class ImageCache;

struct TilePainting {
    const Project& project;
    ImageCache& images;
    Time time{};
    Color tint = Color::white();
};

/// What each slot of a layer's palette shows at one moment. It points into the project's sheets
/// and clips.
class TileLooks {
public:
    TileLooks() = default;
    TileLooks(const TilesItem& item, const TilePainting& painting);

    std::size_t size() const { return m_looks.size(); }
    const TileLook& operator[](std::size_t slot) const { return m_looks[slot]; }
    /// Read when first asked for. Null if there is none.
    const QImage& image(std::size_t slot);

    /// How far beyond its cell any tile may reach, however it is turned.
    double overhang() const { return m_overhang; }
    bool anyAnimated() const;

private:
    std::vector<TileLook> m_looks;
    std::vector<std::optional<QImage>> m_images;
    ImageCache* m_files = nullptr;
    Color m_tint;
    double m_overhang = 0;
};

} // namespace tilestride::ui
