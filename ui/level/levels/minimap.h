#pragma once

#include "ui/kit/context/editor_context.h"

#include <QTransform>
#include <QWidget>

namespace tilestride::ui {

class LevelThumbnails;

/// The whole of the current level, with a frame round what the canvas shows.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(EditorContext& context, LevelThumbnails& thumbnails);

    QSize sizeHint() const override { return {200, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// From the level's pixels to the widget's. There must be a level.
    QTransform view() const;

    EditorContext& m_context;
    LevelThumbnails& m_thumbnails;
};

} // namespace tilestride::ui
