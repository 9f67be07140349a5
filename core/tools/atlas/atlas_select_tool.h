#pragma once

#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Selects tiles of the current sheet, and makes them the stamp and the subject.
void selectSheetTiles(Workspace& workspace, const Region& tiles);

/// Selects the tiles that the stamp is made of, turning to their sheet if need be.
void selectTilesOfStamp(Workspace& workspace);

/// Selects tiles in the current sheet. Positions are in the pixels of its `AtlasLayout`.
class AtlasSelectTool : public Tool {
public:
    explicit AtlasSelectTool(Workspace& workspace) : m_workspace(workspace) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;

private:
    Workspace& m_workspace;
    /// The slots at the fixed and the moving corner of what the arrow keys select.
    Point m_anchor;
    Point m_cursor;
};

} // namespace tilestride
