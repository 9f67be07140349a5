#include "core/scene/game/screen.h"

#include "core/scene/game/menu_scene.h"

namespace tilestride {

void Screen::draw(Size screen, const ScreenValues& live,
                  std::vector<ScreenPicture>& pictures) const {
    ScreenValues values = m_menu.values();
    values.add(live);
    pictures.push_back({.fade = m_menu.definition().fade,
                        .list = drawMenu(m_menu, values, screen),
                        .shot = {.area = RectF::at({}, toVec2(screen))}});
}

} // namespace tilestride
