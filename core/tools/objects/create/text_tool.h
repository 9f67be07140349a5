#pragma once

#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// A click asks for text to be typed: into the text that is there, or else a new one.
class TextTool final : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    const char* hint() const override;

private:
    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;
};

/// Stores what was typed, unless it is blank. The box grows to `size`, unless the text wraps.
void writeText(Workspace& workspace, const TextTarget& target, const std::string& text, Vec2 size);

} // namespace tilestride
