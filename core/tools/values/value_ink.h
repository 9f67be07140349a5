#pragma once

#include "core/tools/paint/paint_options.h"
#include "core/tools/paint/paint_target.h"
#include "core/tools/tool_box.h"

namespace tilestride {

/// What the paint tools put into a value layer. All its text is `translatable`.
class ValueInk {
public:
    virtual ~ValueInk() = default;

    /// The value layer that it is for now. With none, the tools do what they did without it.
    virtual std::optional<PlacedLayer> layer() const = 0;
    /// Why it cannot be used now, or null.
    virtual const char* obstacle(const PlacedLayer& placed, bool erases) const = 0;
    virtual const char* hint(bool erases) const = 0;
    /// Of the undo step.
    virtual const char* label() const = 0;
    /// Whether it goes to the cell under the pointer alone, whatever the tool's shape.
    virtual bool isSingle() const { return false; }

    virtual void pickUp(std::uint32_t value) = 0;
    virtual void paint(Level& level, LayerId layer, const Region& cells) const = 0;
};

/// Has the brush, the eraser, the shapes and the fill use `ink`. They must be in the box already.
void addValueInk(ToolBox& tools, Workspace& workspace,
                 const std::shared_ptr<const PaintOptions>& options,
                 const std::shared_ptr<ValueInk>& ink);

/// As `fillShape`, among the numbers of a value layer.
Region fillShapeOfValues(PaintTarget target, const CellGrid& values, Point cell);

} // namespace tilestride
