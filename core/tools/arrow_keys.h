#pragma once

#include "core/tools/tool.h"

namespace tilestride {

/// One step the way that an arrow key points; no step for another key.
constexpr Point arrowStep(ToolKey key) {
    const auto is = [key](ToolKey other) { return key == other ? 1 : 0; };
    return {is(ToolKey::Right) - is(ToolKey::Left), is(ToolKey::Down) - is(ToolKey::Up)};
}

} // namespace tilestride
