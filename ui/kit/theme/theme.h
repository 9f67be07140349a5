#pragma once

namespace tilestride::ui {

enum class Theme { Dark, Light };

/// Gives the whole application its style and palette. Call it again to switch while running.
///
/// A QLabel whose dynamic property "role" is "hint", "heading", "title", "error" or "warning" is
/// styled to match, and the default button of a dialog is accented.
void applyTheme(Theme theme);

} // namespace tilestride::ui
