#pragma once

#include "core/base/geometry.h"

#include <QImage>
#include <QRegion>
#include <QTransform>

#include <functional>

class QPainter;

namespace tilestride::ui {

/// A cached picture of a view that is too slow to draw every frame. Panning scrolls it, and redraws
/// only what is newly exposed or was invalidated by `forget`.
class StillScene {
public:
    /// Draws the given area of the level, with a painter that is in the level's pixels.
    using Draw = std::function<void(QPainter&, const RectF&)>;

    /// Whether there is a picture that `paint` can shift to `view`.
    bool serves(const QPainter& painter, const QTransform& view) const;
    /// Fills the painter's window. What `draw` gives must not have changed since `forget`.
    void paint(QPainter& painter, const QTransform& view, const Draw& draw);
    void forget() { m_picture = {}; }
    /// Invalidates only this area of the level.
    void forget(const RectF& area);
    bool isEmpty() const { return m_picture.isNull(); }

private:
    QImage m_picture;
    QTransform m_view;
    /// The invalidated region, in the picture's pixels.
    QRegion m_forgotten;
};

} // namespace tilestride::ui
