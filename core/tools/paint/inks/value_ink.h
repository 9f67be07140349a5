#pragma once

#include "core/tools/paint/ink.h"
#include "core/tools/tool_box.h"

namespace tilestride {

/// The numbers that a value layer can be painted with, and which of them is chosen.
class ValueSource {
public:
    virtual ~ValueSource() = default;

    /// The value layer that it is for now. With none, the tools use other inks.
    virtual std::optional<PlacedLayer> layer() const = 0;
    /// `translatable` text that says why it cannot be used now, or null.
    virtual const char* obstacle(const PlacedLayer& placed, bool erases) const = 0;
    virtual bool isSingle() const { return false; }
    virtual std::uint32_t chosen() const = 0;
    virtual void pickUp(std::uint32_t value) = 0;
    virtual void paint(Level& level, LayerId layer, const Region& cells) const = 0;
};

/// Has the brush, the eraser, the shapes and the fill work with `source` while it has a layer.
void offerValues(ToolBox& tools, Workspace& workspace, const std::shared_ptr<ValueSource>& source,
                 Ink::Texts painting, const char* erasingHint);

} // namespace tilestride
