// Plays a game that Tilestride exported. Arrows walk, Space jumps.
// Usage: sdl_game GAME.json [INPUTS [SPEED]]   With INPUTS it replays them and prints their trace.

#include "core/io/game/game_json.h"
#include "core/play/platformer/trace.h"
#include "core/play/tick_clock.h"
#include "core/scene/play_session.h"
#include "core/scene/quads.h"

#include <SDL.h>
#include <stb/stb_image.h>

#include <fstream>
#include <iostream>

using namespace tilestride;

namespace {

template <class T>
T orExit(Result<T> result) {
    if (!result) {
        std::cerr << result.error().message() << '\n';
        std::_Exit(2);
    }
    return std::move(*result);
}

Result<std::string> textOf(const char* path) {
    std::ifstream file(path);
    if (!file) {
        return failure({path, {}, "it cannot be opened"});
    }
    return std::string(std::istreambuf_iterator<char>(file), {});
}

class Window {
public:
    Window() {
        if (SDL_CreateWindowAndRenderer(960, 540, SDL_WINDOW_RESIZABLE, &m_window, &m_renderer)) {
            orExit<int>(failure({{}, {}, SDL_GetError()}));
        }
        SDL_SetWindowTitle(m_window, "Tilestride example");
        SDL_RenderSetVSync(m_renderer, 1);
        SDL_SetRenderDrawBlendMode(m_renderer, SDL_BLENDMODE_BLEND);
    }

    void show(const PlaySession& session) {
        Size screen;
        SDL_GetRendererOutputSize(m_renderer, &screen.width, &screen.height);
        const Shot shot = session.shot(screen);
        const DrawList list = session.draw(shot);
        const Color sky = list.background.value_or(Color{});
        SDL_SetRenderDrawColor(m_renderer, sky.red, sky.green, sky.blue, 255);
        SDL_RenderClear(m_renderer);
        forEachQuad(list, shot, [this](const Quad& quad) { draw(quad); });
        SDL_RenderPresent(m_renderer);
    }

private:
    void draw(const Quad& quad) {
        const auto point = [](Vec2 at) {
            return SDL_FPoint{static_cast<float>(at.x), static_cast<float>(at.y)};
        };
        const SDL_Color color{quad.color.red, quad.color.green, quad.color.blue, quad.color.alpha};
        std::array<SDL_Vertex, 4> vertices{};
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            vertices[i] = {point(quad.corners[i]), color, point(quad.imageCorners[i])};
        }
        constexpr std::array triangles{0, 1, 2, 0, 2, 3};
        SDL_RenderGeometry(m_renderer, quad.image ? textureOf(quad.image->path) : nullptr,
                           vertices.data(), 4, triangles.data(), 6);
    }

    SDL_Texture* textureOf(const std::filesystem::path& path) {
        const auto [entry, isNew] = m_textures.try_emplace(path);
        Size size;
        if (auto* pixels =
                isNew ? stbi_load(path.string().c_str(), &size.width, &size.height, nullptr, 4)
                      : nullptr) {
            entry->second = SDL_CreateTexture(m_renderer, SDL_PIXELFORMAT_RGBA32,
                                              SDL_TEXTUREACCESS_STATIC, size.width, size.height);
            SDL_UpdateTexture(entry->second, nullptr, pixels, size.width * 4);
            SDL_SetTextureBlendMode(entry->second, SDL_BLENDMODE_BLEND);
            stbi_image_free(pixels);
        }
        return entry->second;
    }

    // These last as long as the program.
    SDL_Window* m_window = nullptr;
    SDL_Renderer* m_renderer = nullptr;
    std::map<std::filesystem::path, SDL_Texture*> m_textures;
};

Actions heldKeys() {
    Actions held;
    for (const auto& [key, action] :
         {std::pair{SDL_SCANCODE_LEFT, Action::Left}, std::pair{SDL_SCANCODE_RIGHT, Action::Right},
          std::pair{SDL_SCANCODE_DOWN, Action::Down},
          std::pair{SDL_SCANCODE_SPACE, Action::Jump}}) {
        if (SDL_GetKeyboardState(nullptr)[key]) {
            held.add(action);
        }
    }
    return held;
}

/// Shows the session and calls `tick` sixty times a second, until that returns false. The result
/// is false if the window was closed.
bool run(Window& window, const PlaySession& session, int speed, const std::function<bool()>& tick) {
    TickClock clock;
    for (Uint64 last = SDL_GetTicks64(); !SDL_QuitRequested(); window.show(session)) {
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        const Uint64 now = SDL_GetTicks64();
        const std::chrono::milliseconds elapsed(now - std::exchange(last, now));
        for (auto due = clock.advance(elapsed * speed); due > 0; --due) {
            if (!tick()) {
                return true;
            }
        }
    }
    return false;
}

void replay(Window& window, PlaySession session, const std::vector<Actions>& inputs, int speed) {
    std::cout << traceHeading;
    auto next = inputs.begin();
    run(window, session, speed, [&] {
        if (next == inputs.end() || session.events().won) {
            return false;
        }
        session.tick(*next++);
        std::cout << traceRow(session.world());
        return true;
    });
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: sdl_game GAME.json [INPUTS [SPEED]]\n";
        return 2;
    }
    const Project project = orExit(readGameJson(argv[1])).project;
    Window window;
    for (const Level& level : project.levels) {
        if (level.mode != LevelMode::Platformer) {
            continue;
        }
        PlaySession session = orExit(PlaySession::start(project, level));
        if (argc > 2) {
            replay(window, std::move(session), orExit(textOf(argv[2]).and_then(inputsOfEachTick)),
                   argc > 3 ? std::max(1, SDL_atoi(argv[3])) : 1);
            break;
        }
        if (!run(window, session, 1, [&] { return !session.tick(heldKeys()).won; })) {
            break;
        }
    }
    SDL_Quit();
}
