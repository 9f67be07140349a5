#pragma once

#include "core/edit/workspace.h"

#include <QMimeData>

namespace tilestride::ui {

class AtlasView;
class ImageCache;

/// Tiles on their way out of the atlas, a frame for each. They mean nothing to other programs.
class DraggedTiles : public QMimeData {
    Q_OBJECT

public:
    /// A widget that takes them has this property set to true.
    static constexpr const char* takerProperty = "takesTiles";

    explicit DraggedTiles(std::vector<Frame> frames);

    const std::vector<Frame>& frames() const { return m_frames; }

private:
    std::vector<Frame> m_frames;
};

/// Lets the selection be dragged out of the view while the tool named `tool` is current. A drag
/// from any other tile selects as usual, unless it reaches a widget that takes tiles.
void letTilesBeDragged(AtlasView* view, const std::string& tool, Workspace& workspace,
                       ImageCache& images);

} // namespace tilestride::ui
