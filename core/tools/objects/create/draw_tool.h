#pragma once

#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// One tool for every kind of plain entity: it hands all to the tool of the kind in the options.
class DrawTool final : public Tool {
public:
    explicit DrawTool(const ObjectTool::Setup& setup);

    std::unique_ptr<Drag> press(const PointerEvent& event) override {
        return chosen().press(event);
    }
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override {
        return chosen().overlay(pointer);
    }
    const char* hint() const override { return chosen().hint(); }
    bool key(ToolKey key, Modifiers modifiers) override { return chosen().key(key, modifiers); }
    void reset() override;

private:
    Tool& chosen() const { return *m_tools.at(*m_options->drawKind); }

    std::shared_ptr<const ObjectToolOptions> m_options;
    std::map<DrawKind, std::unique_ptr<Tool>> m_tools;
    Connection m_kindChanged;
};

} // namespace tilestride
