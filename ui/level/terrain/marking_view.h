#pragma once

#include "core/tools/terrain/marking_tool.h"
#include "ui/art/tilesheet/atlas_view.h"

namespace tilestride::ui {

/// The current sheet with its terrain marks, and those that a click would add.
class MarkingView : public AtlasView {
public:
    MarkingView(Workspace& workspace, ImageCache& images);

    MarkingTool& marking() { return *m_marking; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& m_marked;
    MarkingTool* m_marking;
};

} // namespace tilestride::ui
