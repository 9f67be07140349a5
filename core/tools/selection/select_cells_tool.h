#pragma once

#include "core/tools/selection/cell_mover.h"

namespace tilestride {

enum class SelectBy { Rectangle, Wand, SameTile };

/// Selects cells; Shift adds and Ctrl subtracts. A drag from inside the selection moves it.
class SelectCellsTool final : public Tool {
public:
    SelectCellsTool(Workspace& workspace, std::shared_ptr<CellMover> mover, SelectBy method)
        : m_workspace(workspace), m_mover(std::move(mover)), m_method(method) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;

private:
    Workspace& m_workspace;
    std::shared_ptr<CellMover> m_mover;
    SelectBy m_method;
};

void selectAllCells(Workspace& workspace);

} // namespace tilestride
