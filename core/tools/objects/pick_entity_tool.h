#pragma once

#include "core/edit/workspace.h"
#include "core/scene/entity_index.h"
#include "core/tools/tool.h"

namespace tilestride {

/// Asks for one entity of the level, and leaves the selection as it is.
class PickEntityTool : public Tool {
public:
    /// Given nothing if the user gave up.
    using Answer = std::function<void(std::optional<EntityId>)>;

    PickEntityTool(const Workspace& workspace, Answer answer)
        : m_workspace(workspace), m_answer(std::move(answer)) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;

private:
    const Workspace& m_workspace;
    Answer m_answer;
    mutable EntityIndex m_index;
};

} // namespace tilestride
