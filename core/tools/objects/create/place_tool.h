#pragma once

#include "core/tools/objects/create/placing.h"
#include "core/tools/objects/object_tool.h"

#include <tl/expected.hpp>

namespace tilestride {

/// Places an entity where the button is released. A drag sizes a prefab that is resizable.
/// A level has one player, who is moved rather than added again.
class PlaceTool final : public ObjectTool {
public:
    /// `Cell` settles it in the cell unless Ctrl is held; `Snapping` follows the options.
    enum class Aim { Cell, Snapping };

    PlaceTool(Setup setup, PlacingJob job, Aim aim = Aim::Cell)
        : ObjectTool(std::move(setup)), m_job(std::move(job)), m_aim(aim) {}

    const char* hint() const override;

private:
    class Carry;

    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;
    /// Or `translatable` text that says why nothing can be placed.
    tl::expected<Placing, const char*> placingAt(const PointerEvent& pointer) const;

    PlacingJob m_job;
    Aim m_aim;
};

} // namespace tilestride
