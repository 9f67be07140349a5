#pragma once

#include <QBrush>
#include <QFont>
#include <QPainterPath>
#include <QPen>
#include <QTransform>

#include <functional>
#include <optional>
#include <vector>

class QPainter;
class QWidget;

namespace tilestride::ui {

/// What some code would paint on a widget, noted call by call and not drawn. Two of them tell
/// where the picture differs, so that code need not say when or where it changes.
class PaintRecorder {
public:
    /// All that settles the pixels of one call.
    struct Stroke {
        /// In the widget's pixels, with room for the pen.
        QRectF bounds;
        QPainterPath shape;
        QPainterPath clip;
        QTransform transform;
        QPen pen;
        QBrush brush;
        QPointF brushOrigin;
        double opacity = 1;
        qint64 imageKey = 0;
        QRectF imagePart;
        QString text;
        QFont font;

        friend bool operator==(const Stroke&, const Stroke&) = default;
    };

    /// Compares unequal to every recording, which forces a full repaint.
    PaintRecorder() = default;
    PaintRecorder(const QWidget& widget, const std::function<void(QPainter&)>& paint);

    /// Outside these the two paint the same. Nothing, if that is not known.
    std::optional<std::vector<QRectF>> differencesFrom(const PaintRecorder& other) const;

private:
    /// Nothing, if there were too many to be worth comparing.
    std::optional<std::vector<Stroke>> m_strokes;
};

} // namespace tilestride::ui
