#pragma once

#include "core/base/geometry.h"

#include <QObject>
#include <QSizeF>
#include <QTransform>

#include <optional>

namespace tilestride::ui {

/// Which part of a plane a widget shows, and how large. The plane's origin always falls on a whole
/// device pixel, so art stays crisp while it pans.
class Viewport : public QObject {
    Q_OBJECT

public:
    /// Widget pixels for each pixel of the plane.
    double zoom() const { return m_zoom; }
    /// The point of the plane in the middle of the widget.
    Vec2 center() const { return m_center; }

    QTransform transform() const;
    Vec2 toPlane(QPointF inWidget) const;
    QPointF toWidget(Vec2 inPlane) const;
    RectF visibleArea() const;

    void resize(QSizeF size, double devicePixelRatio);
    void setView(Vec2 center, double zoom);
    void centerOn(Vec2 center) { setView(center, m_zoom); }
    void panBy(QPointF widgetPixels);
    /// What is at `anchor`, or else in the middle, stays there.
    void zoomTo(double zoom, std::optional<QPointF> anchor = {});
    /// Along the zooms at which pixels are even.
    void zoomBySteps(int steps, std::optional<QPointF> anchor = {});
    /// Shows all of `area`, at the largest step that does. It stays fitted through changes of
    /// size until it is moved or settled, since a window's layout takes a few to come to rest.
    /// Unless `isStepped`, it takes any zoom, and so fills the widget.
    void fit(const RectF& area, bool isStepped = true);

    /// The user has started work in it: from now on a change of size moves nothing.
    void settle() { m_areaToFit.reset(); }

signals:
    void changed();

private:
    QSizeF m_size;
    double m_devicePixelRatio = 1;
    Vec2 m_center;
    double m_zoom = 1;
    std::optional<RectF> m_areaToFit;
    bool m_fitsByStep = true;
};

} // namespace tilestride::ui
