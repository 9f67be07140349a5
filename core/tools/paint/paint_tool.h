#pragma once

#include "core/tools/paint/ink.h"
#include "core/tools/tool.h"

namespace tilestride {

/// What a gesture would paint. The same data is shown and then committed.
struct PaintPreview {
    LayerId layer;
    Grid grid;
    TilePatch patch;
    std::vector<NamedPatch> named;

    Overlay overlay() const;
    void applyTo(Level& level, IdSource& ids) const;
};

/// What all paint tools share: the ink, the reasons not to paint, and picking tiles up.
/// A subclass is a gesture, which turns the pointer into a shape for the ink to cover.
class PaintTool : public Tool {
public:
    struct Setup {
        Workspace& workspace;
        std::shared_ptr<const Ink> ink;
        /// Both `translatable`: the name of the undo step, and how to use the tool.
        const char* label;
        const char* hint;
        /// Without them, tiles are picked up from the current layer only.
        std::shared_ptr<const PaintOptions> options;
    };

    explicit PaintTool(Setup setup) : m_setup(std::move(setup)) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) final;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const final;
    const char* hint() const final;
    bool key(ToolKey key, Modifiers modifiers) override;

protected:
    virtual std::unique_ptr<Drag> begin(const PaintTarget& target, Point cell,
                                        Modifiers modifiers) = 0;
    /// What a press would paint.
    virtual PaintPreview hover(const PaintTarget& target, Point cell,
                               Modifiers modifiers) const = 0;

    const Setup& setup() const { return m_setup; }
    PaintPreview preview(const PaintTarget& target, const Region& shape, Point anchor) const;
    /// As one undo step.
    void commit(const PaintPreview& preview) const;

private:
    tl::expected<PaintTarget, const char*> currentTarget() const;
    std::unique_ptr<Drag> pick(const PointerEvent& event) const;

    Setup m_setup;
};

} // namespace tilestride
