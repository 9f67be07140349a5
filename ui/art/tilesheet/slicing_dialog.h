#pragma once

#include "core/model/tilesheet.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace tilestride::ui {

class ImageCache;
class SlicingPreview;

/// Asks how an image is cut into tiles and which colour is transparent, showing both as typed.
class SlicingDialog : public QDialog {
    Q_OBJECT

public:
    SlicingDialog(ImageCache& images, const ImageRef& image, const Slicing& initial,
                  QWidget* parent);

    Slicing slicing() const;
    std::optional<Color> colorKey() const;

private:
    QSpinBox* makeField(const QString& id, int least, int value);
    void setUpColorKey(std::optional<Color> initial);
    void showSlicing();

    Size m_imageSize;
    SlicingPreview* m_preview;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    QCheckBox* m_keyed;
    QLineEdit* m_key;
    QLabel* m_count;
    QPushButton* m_accept = nullptr;
};

} // namespace tilestride::ui
