// The C++ of every release's manual, which must go on compiling and printing the same.

#include "core/anim/animator.h"
#include "core/anim/clip_manager.h"
#include "core/anim/clip_timing.h"
#include "core/anim/easing.h"
#include "core/anim/motion_timing.h"
#include "core/io/controls/controls_file.h"
#include "core/io/game/game_json.h"
#include "core/io/records/records_file.h"
#include "core/io/screens/screen_files.h"
#include "core/play/controls/input_map.h"
#include "core/play/sokoban/puzzle.h"
#include "core/scene/game/game.h"

#include <iostream>

using namespace tilestride;
using namespace std::chrono_literals;

void animate() {
    const Clip walk{.frames = {{.milliseconds = 100, .events = {"step"}}, {.milliseconds = 50}}};
    const PlayableClip playable(walk); // Make one for each clip; all its players share it.

    ClipPlayer player(playable);
    for (const ClipEvent& event : player.advance(400ms).events) {
        std::cout << event.name << " x" << event.count << '\n'; // step x3
    }
    std::cout << *player.frameIndex() << '\n'; // 1

    ClipManager clips;
    const PlaybackId puff =
        clips.play(PlayableClip({.frames = {{.milliseconds = 80}}, .repeat = 1}));
    clips.find(puff)->setSpeed(2);
    for (const PlaybackReport& report : clips.advance(40ms)) {
        std::cout << (report.id == puff && report.progress.ended) << '\n'; // 1
    }
    std::cout << clips.size() << '\n'; // 0

    TimerQueue timers;
    int beats = 0;
    const TimerId beat = timers.every(100ms, [&] { ++beats; });
    timers.after(350ms, [&] { timers.cancel(beat); });
    timers.advance(1s);
    std::cout << beats << '\n'; // 3

    Animator animator(timers);
    const auto coin = std::make_shared<Animatable>();

    AnimationId fade;
    const auto thenFade = [&](bool arrived) {
        if (arrived) {
            fade = animator.animateToOpacity(coin, 0, 200ms);
        }
    };
    animator.animateToPosition(coin, {0, -32}, 300ms, thenFade,
                               {EasingCurve::Back, EasingMode::Out});

    timers.advance(400ms);
    std::cout << coin->position.y << ' ' << coin->opacity << '\n'; // -32 0.5
    std::cout << animator.cancelAnimation(fade) << '\n';           // 1

    const Motion lift{{{TrackKind::Position, {{0, Vec2{0, 0}}, {1000, Vec2{0, -80}}}}},
                      MotionRepeat::PingPong};
    std::cout << sampleMotion(lift, 1250ms).offset->y << '\n'; // -60
    std::cout << exactOffsetAt(lift, 1250ms).y << '\n';        // -60000
}

bool readControls() {

    InputMap input(loadControls("meadow.game").controls);
    input.press(KeyButton{"Space"});           // on each event: press, release, setAxis
    const InputFrame frame = input.takeTick(); // once a tick
    const bool jumping = frame.active("jump");
    // frame.presses has every action pressed since the last tick, in order.
    return jumping;
}

void pushBox(const Level& level) {
    auto puzzle = boardOf(level).and_then(Puzzle::start); // core/play/sokoban/puzzle.h
    if (puzzle && puzzle->move(Direction::Left) == MoveKind::Push && puzzle->isWon()) { /* ... */
    }
}

bool runGame(const Project& project, const std::filesystem::path& recordsFile, Time elapsed,
             Size screenSize) {

    Warnings warnings;
    Game game(project, loadControls("meadow.game").controls, loadScreens("meadow.game", warnings),
              loadRecords(recordsFile).value_or(Records{}));
    game.startAtMenu();
    while (!game.wantsToQuit()) {
        // Give key and gamepad events to game.input(), and the pointer to pointerMoved and click.
        // While game.wantsText(), give typed text to game.type() instead.
        game.advance(elapsed);
        for ([[maybe_unused]] const ScreenPicture& picture : game.draw(screenSize)) {
            // Fill the screen with picture.fade, then draw picture.list through picture.shot.
        }
    }
    game.saveProgress();
    const Result<> saved = saveRecords(recordsFile, game.records());
    return saved.has_value();
}

int main() {
    animate();
    std::cout << readControls() << '\n';
}
