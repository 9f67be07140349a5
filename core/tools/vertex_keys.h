#pragma once

#include "core/model/value.h"
#include "core/tools/tool.h"

namespace tilestride {

/// The keys of a tool that has collected some `points`, click by click: Enter calls `finish`,
/// Backspace takes one back and Escape drops them all.
template <class Finish>
void applyVertexKey(ToolKey key, Points& points, Finish finish) {
    if (key == ToolKey::Enter) {
        finish();
    } else if (key == ToolKey::Backspace) {
        points.pop_back();
    } else if (key == ToolKey::Escape) {
        points.clear();
    }
}

} // namespace tilestride
