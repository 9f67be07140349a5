#include "ui/kit/context/tool_action.h"

#include "core/tools/tool_box.h"
#include "ui/kit/context/conversions.h"

namespace tilestride::ui {

QAction* addToolAction(EditorContext& context, const std::string& tool, ActionSpec spec) {
    ToolBox& tools = context.tools;
    spec.id = "tool." + toQt(tool);
    spec.menu = Menu::Tools;
    spec.bar = Bar::Tools;
    spec.run = [&tools, tool] { tools.current.set(tool); };
    spec.checked = [&tools, tool] { return *tools.current == tool; };
    return context.actions.add(std::move(spec));
}

} // namespace tilestride::ui
