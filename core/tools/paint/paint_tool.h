#pragma once

#include "core/tools/paint/ink.h"

namespace tilestride {

/// What all paint tools share: the ink, the reasons not to paint, and picking paint up.
/// A subclass is a gesture, which turns the pointer into a shape for the ink to cover.
class PaintTool : public Tool {
public:
    /// Gives the ink for a gesture that begins now. Never null.
    using InkSource = std::function<InkPointer(Modifiers)>;

    PaintTool(Workspace& workspace, InkSource inks)
        : m_workspace(workspace), m_inks(std::move(inks)) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) final;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const final;
    const char* hint() const final;
    bool key(ToolKey key, Modifiers modifiers) override;

protected:
    virtual std::unique_ptr<Drag> begin(const InkPointer& ink, const PaintTarget& target,
                                        Point cell, Modifiers modifiers) = 0;
    /// What a press would paint.
    virtual PaintPreview hover(const Ink& ink, const PaintTarget& target, Point cell,
                               Modifiers modifiers) const = 0;

    Workspace& workspace() const { return m_workspace; }

private:
    Workspace& m_workspace;
    InkSource m_inks;
};

/// The edit that paints `preview`, which must outlive it, in the current level.
Edit paintEdit(Workspace& workspace, const PaintPreview& preview);

} // namespace tilestride
