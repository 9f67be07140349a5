#include "tests/fuzz/targets/project_uses.h"

#include "core/io/formats/formats.h"
#include "core/io/screens/screen_files.h"
#include "core/scene/game/game.h"
#include "core/scene/game/play_screen.h"
#include "core/scene/level_scene.h"
#include "core/scene/modes/ruleset.h"
#include "core/scene/play_session.h"
#include "core/scene/quads.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/fuzz/targets/seeds.h"

#include <ranges>

namespace tilestride::fuzz {
namespace {

constexpr Size screenSize{64, 48};
constexpr int ticksPlayed = 12;

void playBriefly(const Project& project, const Level& level) {
    auto session = PlaySession::start(project, level);
    if (!session) {
        return;
    }
    for (int tick = 0; tick < ticksPlayed; ++tick) {
        session->tick(tick % 4 == 0 ? Actions{Action::Right}
                                    : Actions{Action::Right, Action::Jump});
    }
    const Shot shot = session->shot(screenSize);
    forEachQuad(session->draw(shot), shot, [](const Quad&) {});
}

void watchBriefly(const Project& project, const Level& level, const PlayOptions& options) {
    if (const auto screen = rulesOf(level).makeScreen(defaultScreens(), project, level, options)) {
        for (int tick = 0; tick < ticksPlayed; ++tick) {
            (*screen)->step({});
        }
        (*screen)->drawLevel(screenSize);
    }
}

void lookAtTiles(const Project& project, const PlacedLayer& placed, Time time) {
    if (const auto* layer = placed.layer->as<TileLayer>()) {
        const RectF corner = placed.grid.boundsOf(layer->tiles.bounds().origin());
        for (const TileRef& tile : layer->tiles.palette()) {
            const TileLook look = tileLook(project, tile, time);
            tilePlacement(corner, look.picture.source.size(), look.drawOffset, {}, look.fit);
        }
    }
}

/// A bounded level may still hold cells outside itself.
Rect cellsExported(const Level& level, const Layer& layer) {
    const auto* tiles = layer.as<TileLayer>();
    const auto* values = layer.as<ValueLayer>();
    const Rect stored = tiles ? tiles->tiles.bounds() : values ? values->values.bounds() : Rect{};
    return stored.united(level.unbounded ? cellBounds(level) : paintableCells(level, layer));
}

} // namespace

bool isQuickToExport(const Project& project) {
    const auto isSmall = [](Size size) { return std::int64_t{size.width} * size.height < 20'000; };
    const auto hasSmallLayers = [&](const Level& level) {
        return isSmall(cellBounds(level).size()) &&
               std::ranges::all_of(placedLayers(level), [&](const PlacedLayer& placed) {
                   return isSmall(cellsExported(level, *placed.layer).size());
               });
    };
    return std::ranges::all_of(project.levels, hasSmallLayers) &&
           std::ranges::all_of(project.sheets, isSmall, &Tilesheet::gridSize);
}

const ScreenDefinitions& defaultScreens() {
    static const ScreenDefinitions screens = builtInScreens();
    return screens;
}

void drawAndPlay(const Project& project) {
    constexpr Time time = std::chrono::milliseconds(350);
    for (const Level& level : project.levels) {
        drawLevel(project, level, {.time = time, .area = pixelBounds(level)});
        for (const PlacedLayer& placed : placedLayers(level)) {
            lookAtTiles(project, placed, time);
        }
        if (level.mode == LevelMode::Sokoban) {
            watchBriefly(project, level, {.progress = "lurd"});
        } else {
            playBriefly(project, level);
        }
        for (const Replay& replay : level.replays | std::views::take(1)) {
            watchBriefly(project, level, {.replay = replay.inputs});
        }
    }
}

void writeAndReadBack(const Project& project, const std::filesystem::path& folder,
                      std::size_t choice) {
    const std::vector<const Format*> formats = builtInFormats().writable();
    const Format& format = *formats[isQuickToExport(project) ? choice % formats.size() : 0];
    const auto file = folder / ("written" + std::string(format.endings.front()));
    if (!exportFile(project, file)) {
        return;
    }
    const Result<OpenedProject> again = readProject(file);
    if (!again) {
        throw BrokenPromise("what was written is refused: " + again.error().message());
    }
    const bool isWhole = again->project.levels.size() >= project.levels.size() &&
                         again->project.prefabs.size() >= project.prefabs.size();
    if (format.storage && !isWhole) {
        throw BrokenPromise("a saved level or prefab is lost: " +
                            (again->warnings.empty() ? "" : again->warnings.back().message()));
    }
}

void browseMenus(const Controls& controls, const ScreenDefinitions& screens, Records records) {
    static const Project project = courseProject();
    Game game(project, controls, screens, std::move(records));
    game.startAtMenu();
    for (const Command command : {Command::ShowScores, Command::Back, Command::ShowLevels,
                                  Command::Back, Command::Play, Command::Pause}) {
        game.run({.command = command});
        game.input().press(KeyButton{"Down"});
        game.advance(std::chrono::milliseconds(40));
        game.input().releaseAll();
        game.pointerMoved({320, 240}, {640, 480});
        game.scroll(1);
        game.draw({640, 480});
    }
}

} // namespace tilestride::fuzz
