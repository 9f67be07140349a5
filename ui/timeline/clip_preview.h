#pragma once

#include "core/tools/timeline/clip_editor.h"

#include <QWidget>

namespace tilestride::ui {

class ImageCache;

/// The frame under the playhead, enlarged.
class ClipPreview : public QWidget {
    Q_OBJECT

public:
    ClipPreview(const ClipEditor& editor, ImageCache& images);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const ClipEditor& m_editor;
    ImageCache& m_images;
};

} // namespace tilestride::ui
