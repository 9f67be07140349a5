#pragma once

#include <QString>

class QPainter;
class QWidget;

namespace tilestride::ui {

/// Plain text at an edge of `view`, on a ground that makes it read well over any art.
void paintTextPlate(QPainter& painter, const QWidget& view, const QString& text,
                    Qt::Alignment alignment);

} // namespace tilestride::ui
