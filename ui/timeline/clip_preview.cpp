#include "ui/timeline/clip_preview.h"

#include "ui/context/listen.h"
#include "ui/render/image_cache.h"
#include "ui/render/picture_painter.h"
#include "ui/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {

ClipPreview::ClipPreview(const ClipEditor& editor, ImageCache& images)
    : m_editor(editor), m_images(images) {
    setObjectName("timeline.preview");
    setAccessibleName(tr("Preview of the clip"));
    setFixedWidth(120);
    const auto repaintLater = [this] { update(); };
    connect(&images, &ImageCache::changed, this, repaintLater);
    listen(editor.workspace().playhead.changed, this, repaintLater);
    listen(editor.workspace().clip.changed, this, repaintLater);
    listen(editor.workspace().document.changed, this, repaintLater);
}

void ClipPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const EditorColors colors = editorColors(palette());
    paintCheckers(painter, rect(), colors.checkerLight, colors.checkerDark);
    if (const auto frame = m_editor.currentFrame()) {
        paintThumbnail(painter, m_images,
                       pictureOf(m_editor.workspace().project(), m_editor.clip().frames[*frame]),
                       rect().adjusted(6, 6, -6, -6));
    }
}

} // namespace tilestride::ui
