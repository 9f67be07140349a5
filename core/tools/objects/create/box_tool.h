#pragma once

#include "core/tools/objects/create/placing.h"
#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// Drags out an entity of any size; Shift makes it square. A click makes one that fills the cell.
class BoxTool final : public ObjectTool {
public:
    BoxTool(Setup setup, PlacingJob job) : ObjectTool(std::move(setup)), m_job(std::move(job)) {}

    const char* hint() const override;

private:
    const char* obstacle() const;
    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;

    PlacingJob m_job;
};

} // namespace tilestride
