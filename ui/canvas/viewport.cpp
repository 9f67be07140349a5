#include "ui/canvas/viewport.h"

#include "ui/kit/context/conversions.h"

#include <array>

namespace tilestride::ui {
namespace {

constexpr std::array zoomSteps{1.0 / 1024, 1.0 / 512, 1.0 / 256, 1.0 / 128, 1.0 / 64, 1.0 / 32,
                               1.0 / 16,   1.0 / 8,   1.0 / 4,   1.0 / 3,   0.5,      0.75,
                               1.0,        1.5,       2.0,       3.0,       4.0,      6.0,
                               8.0,        12.0,      16.0,      24.0,      32.0,     64.0};

double stepAtOrBelow(double zoom) {
    const auto above = std::ranges::upper_bound(zoomSteps, zoom);
    return above == zoomSteps.begin() ? *above : *(above - 1);
}

double stepAbove(double zoom) {
    const auto above = std::ranges::upper_bound(zoomSteps, zoom);
    return above == zoomSteps.end() ? zoomSteps.back() : *above;
}

} // namespace

QTransform Viewport::transform() const {
    const auto snapped = [this](double value) {
        return std::floor(value * m_devicePixelRatio + 0.5) / m_devicePixelRatio;
    };
    return {m_zoom,
            0,
            0,
            m_zoom,
            snapped(m_size.width() / 2 - m_center.x * m_zoom),
            snapped(m_size.height() / 2 - m_center.y * m_zoom)};
}

Vec2 Viewport::toPlane(QPointF inWidget) const {
    return fromQt(inWidget - toWidget({})) / m_zoom;
}

QPointF Viewport::toWidget(Vec2 inPlane) const {
    return transform().map(toQt(inPlane));
}

RectF Viewport::visibleArea() const {
    return RectF::spanning(toPlane({}), toPlane({m_size.width(), m_size.height()}));
}

void Viewport::resize(QSizeF size, double devicePixelRatio) {
    m_size = size;
    m_devicePixelRatio = devicePixelRatio;
    if (const auto area = m_areaToFit) {
        fit(*area, m_fitsByStep);
    }
    emit changed();
}

void Viewport::setView(Vec2 center, double zoom) {
    if (std::isfinite(center.length()) && std::isfinite(zoom)) {
        m_areaToFit.reset();
        m_center = center;
        m_zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
        emit changed();
    }
}

void Viewport::panBy(QPointF widgetPixels) {
    centerOn(m_center - fromQt(widgetPixels) / m_zoom);
}

void Viewport::zoomTo(double zoom, std::optional<QPointF> anchor) {
    zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    const QPointF middle(m_size.width() / 2, m_size.height() / 2);
    const Vec2 fromMiddle = fromQt(anchor.value_or(middle) - middle);
    setView(m_center + fromMiddle / m_zoom - fromMiddle / zoom, zoom);
}

void Viewport::zoomBySteps(int steps, std::optional<QPointF> anchor) {
    double zoom = m_zoom;
    for (int step = 0; step < std::abs(steps); ++step) {
        zoom = steps > 0 ? stepAbove(zoom) : stepAtOrBelow(std::nextafter(zoom, 0));
    }
    zoomTo(zoom, anchor);
}

void Viewport::fit(const RectF& area, bool isStepped) {
    const double border = isStepped ? 8 : 64;
    if (!area.empty()) {
        const double zoom = std::min((m_size.width() - border) / area.width,
                                     (m_size.height() - border) / area.height);
        setView(area.center(), isStepped ? stepAtOrBelow(zoom) : zoom);
        m_areaToFit = area;
        m_fitsByStep = isStepped;
    }
}

} // namespace tilestride::ui
