#pragma once

#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// Drags out a block of any size. A click makes one that fills the cell.
class BlockTool final : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    const char* hint() const override;

private:
    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;
};

} // namespace tilestride
