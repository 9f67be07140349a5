#pragma once

#include "core/base/geometry.h"

#include <QImage>
#include <QRegion>
#include <QTransform>

#include <functional>

class QPainter;

namespace tilestride::ui {

/// A picture of a view that takes too long to draw for every frame. Panning shifts it and draws
/// only what comes into sight or has been forgotten.
class StillScene {
public:
    /// Draws the given area of the level, with a painter that is in the level's pixels.
    using Draw = std::function<void(QPainter&, const RectF&)>;

    /// Whether there is a picture that `paint` can shift to `view`.
    bool serves(const QPainter& painter, const QTransform& view) const;
    /// Fills the painter's window. What `draw` gives must not have changed since `forget`.
    void paint(QPainter& painter, const QTransform& view, const Draw& draw);
    void forget() { m_picture = {}; }
    /// Only this area of the level.
    void forget(const RectF& area);
    bool isEmpty() const { return m_picture.isNull(); }

private:
    QImage m_picture;
    QTransform m_view;
    /// In the pixels of the picture.
    QRegion m_forgotten;
};

} // namespace tilestride::ui
