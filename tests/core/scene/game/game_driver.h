#pragma once

#include "core/io/controls/controls_file.h"
#include "core/io/screens/screen_files.h"
#include "core/model/built_in_prefabs.h"
#include "core/scene/game/game.h"
#include "core/scene/play_session.h"
#include "tests/support/course.h"

namespace tilestride::test {

/// `flatCourse` with a coin, and a goal that walking right reaches within a second.
inline Project shortCourse() {
    Project project = flatCourse();
    project.name = "Course";
    placeEntity(project, builtin::coin, {200, 350, 20, 20});
    placeEntity(project, builtin::goal, {400, 300, 40, 100});
    return project;
}

/// Adds a copy of the first level.
inline Level& addCopyOfLevel(Project& project, const std::string& name) {
    Level copy = project.levels[0];
    copy.id = {0x9000 + project.levels.size()};
    copy.name = name;
    return project.levels.add(std::move(copy));
}

/// Plays a game as a player does: by keys, by the pointer, and by what is drawn.
struct GameDriver {
    explicit GameDriver(const Project& project, ScreenDefinitions screens = builtInScreens())
        : game(project, defaultControls(), std::move(screens)) {
        game.startAtMenu();
    }

    void wait(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            game.advance(timeOfTicks(1));
        }
    }
    void hold(const char* key, int ticks) {
        game.input().press(KeyButton{key});
        wait(ticks);
        game.input().release(KeyButton{key});
    }
    void tap(const char* key, int times = 1) {
        for (int i = 0; i < times; ++i) {
            hold(key, 1);
        }
    }
    void walkToGoal() { hold("Right", 90); }

    /// On the top screen.
    std::optional<DrawItem> itemSaying(std::string_view words) const {
        const std::vector<ScreenPicture> pictures = game.draw(screen);
        for (const DrawItem& item : pictures.back().list.items) {
            if (const auto* text = std::get_if<TextItem>(&item.content);
                text && text->text == words) {
                return item;
            }
        }
        return std::nullopt;
    }
    bool shows(std::string_view words) const { return itemSaying(words).has_value(); }
    bool isDimmed(std::string_view words) const { return itemSaying(words).value().opacity < 1; }
    Vec2 placeOf(std::string_view words) const {
        return std::get<TextItem>(itemSaying(words).value().content).box.center();
    }
    void click(std::string_view words) { game.click(placeOf(words), screen); }
    bool isAt(ScreenKind kind) const { return game.topScreen() == kind; }
    std::span<const HighScore> scores() const { return game.records().of("Course", game.level()); }

    Size screen{800, 450};
    Game game;
};

} // namespace tilestride::test
