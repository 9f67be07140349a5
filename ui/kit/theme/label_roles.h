#pragma once

class QLabel;

namespace tilestride::ui {

inline constexpr const char* labelRoleProperty = "role";

/// Sets the font and colour that the label's role asks for. A label that never had a role keeps
/// whatever its owner gave it.
void applyLabelRole(QLabel& label);

} // namespace tilestride::ui
