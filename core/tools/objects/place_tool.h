#pragma once

#include "core/tools/objects/object_tool.h"
#include "core/tools/objects/placing.h"

#include <tl/expected.hpp>

namespace tilestride {

/// Stands an instance of a prefab on the bottom of the cell where the button is released.
class PlaceTool final : public ObjectTool {
public:
    struct Subject {
        /// Asked at each use, so that it can follow a palette.
        std::function<PrefabId()> prefab;
        /// Both `translatable`: the name of the undo step, and how to use the tool.
        const char* label;
        const char* hint;
        /// If set, an entity that has this component is moved rather than another added.
        std::string_view onlyOneWith;
    };

    PlaceTool(Setup setup, Subject subject)
        : ObjectTool(std::move(setup)), m_subject(std::move(subject)) {}

    const char* hint() const override;

private:
    class Carry;

    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;
    /// Or `translatable` text that says why nothing can be placed.
    tl::expected<Placing, const char*> placingAt(Vec2 position) const;

    Subject m_subject;
};

} // namespace tilestride
