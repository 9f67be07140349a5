#pragma once

#include "core/play/screens/menu.h"
#include "core/scene/camera.h"
#include "core/scene/draw_list.h"

namespace tilestride {

class PlayScreen;

/// One layer of a game's picture.
struct ScreenPicture {
    /// To be laid over the whole screen first.
    Color fade = Color::transparent();
    DrawList list;
    /// Where the list goes. A menu's is the whole screen, pixel for pixel.
    Shot shot;
    /// Else it is a menu or a HUD, and has no background.
    bool isLevel = false;
};

/// A screen of a game. As it is, it is a menu; `PlayScreen` puts a level under the entities.
class Screen {
public:
    /// `definitions` must outlive it.
    Screen(ScreenKind kind, const ScreenDefinitions& definitions)
        : Screen(kind, definitionOf(definitions, kind)) {}
    Screen(ScreenKind kind, const ScreenDefinition& definition)
        : m_kind(kind), m_menu(definition) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    ScreenKind kind() const { return m_kind; }
    /// Null for a menu.
    virtual PlayScreen* asPlay() { return nullptr; }
    Menu& menu() { return m_menu; }
    const Menu& menu() const { return m_menu; }

    /// Runs its systems once. It only asks for a change of screens, so none ends while it runs.
    virtual std::optional<Request> tick(const InputFrame& input) { return m_menu.tick(input); }
    virtual std::optional<Request> click(Vec2 point, Size screen) {
        return m_menu.click(point, screen);
    }
    /// `live` has the values that change with every tick.
    virtual void draw(Size screen, const ScreenValues& live,
                      std::vector<ScreenPicture>& pictures) const;

private:
    ScreenKind m_kind;
    Menu m_menu;
};

} // namespace tilestride
