#pragma once

#include "core/model/tilesheet.h"

#include <QDialog>
#include <QImage>

class QLabel;
class QPushButton;
class QSpinBox;

namespace tilestride::ui {

class SlicingPreview;

/// Asks how an image is cut into tiles, showing the cut as it is typed.
class SlicingDialog : public QDialog {
    Q_OBJECT

public:
    SlicingDialog(const QImage& image, const Slicing& initial, QWidget* parent);

    Slicing slicing() const;

private:
    QSpinBox* makeField(const QString& id, int least, int value);
    void showSlicing();

    Size m_imageSize;
    SlicingPreview* m_preview;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    QLabel* m_count;
    QPushButton* m_accept = nullptr;
};

} // namespace tilestride::ui
