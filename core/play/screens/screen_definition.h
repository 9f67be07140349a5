#pragma once

#include "core/model/components.h"
#include "core/play/screens/request.h"

#include <set>

/// What a screen file holds.
namespace tilestride {

enum class ScreenKind {
    MainMenu,
    Play,
    Pause,
    Complete,
    ReplayOver,
    Scores,
    Replays,
    Packs,
    Levels,
    /// Only a definition: a screen that shows it is of the kind `Play`.
    PuzzleHud,
    EnterName
};
/// The stems of their files.
inline constexpr std::array screenKindNames{
    "main_menu", "play",  "pause",  "level_complete", "replay_over", "high_scores",
    "replays",   "packs", "levels", "play_puzzle",    "enter_name"};

enum class ListSource { Levels, Packs, Scores, Replays };
inline constexpr std::array listSourceNames{"levels", "packs", "scores", "replays"};

/// Screens are laid out on a page of this size, which is scaled to fit the real screen.
inline constexpr Vec2 screenPage{800, 450};

struct ScreenPanel {
    Color color;
    double radius = 0;
};

struct ScreenLabel {
    /// With `{name}` for a value.
    std::string pattern;
    double size = 16;
    Color color = Color::white();
    bool bold = false;
    TextAlign align = TextAlign::Center;
};

struct ScreenButton {
    Command command = Command::Back;
    /// A condition; when it does not hold, the button is dimmed.
    std::string enabledIf;
};

struct ListColumn {
    /// From the row's left edge.
    double x = 0;
    double width = 0;
    std::string shownIf;
    ScreenLabel label;
};

struct ScreenList {
    ListSource source = ListSource::Levels;
    int visibleRows = 1;
    std::vector<ListColumn> columns;
    /// Shown in place of no rows.
    std::optional<ScreenLabel> whenEmpty;
};

/// A box on a screen, and the components that make it something.
struct ScreenEntity {
    RectF box;
    /// Where the page lies on a screen of other proportions: 0 left or top, 1 right or bottom.
    Vec2 anchor{0.5, 0.5};
    std::string shownIf;
    /// Of a list, it is drawn under each row.
    std::optional<ScreenPanel> panel;
    std::optional<ScreenLabel> label;
    std::optional<ScreenButton> button;
    std::optional<ScreenList> list;
};

struct ScreenDefinition {
    /// Laid over the screens below.
    Color fade = Color::transparent();
    std::string font = "sans-serif";
    /// The ground and the text of the button or row that has the focus.
    Color focusColor = Color::white();
    Color focusTextColor;
    /// Keys are ignored for this many ticks after it opens, as they may be meant for the level.
    int deafTicks = 0;
    /// By the name of an input action.
    std::vector<std::pair<std::string, Command>> actions;
    /// Back to front, which is also the order in which the focus moves.
    std::vector<ScreenEntity> entities;
    /// The values that it names, so that the costly ones are worked out only where they show.
    std::set<std::string, std::less<>> usedValues;
};

/// One for each `ScreenKind`, in that order.
using ScreenDefinitions = std::array<ScreenDefinition, screenKindNames.size()>;

inline const ScreenDefinition& definitionOf(const ScreenDefinitions& all, ScreenKind kind) {
    return all.at(static_cast<std::size_t>(kind));
}

} // namespace tilestride
