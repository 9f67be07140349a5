#pragma once

#include "core/play/screens/screen_definition.h"
#include "core/play/screens/screen_values.h"

#include <span>

namespace tilestride {

struct InputFrame;

struct ListRow {
    ScreenValues values;
    Request request;
    bool enabled = true;
    /// The focus starts here.
    bool preferred = false;
};

/// What fills a screen's entities.
struct MenuContent {
    ScreenValues values;
    std::map<ListSource, std::vector<ListRow>> lists;
};

/// A button, or a row of a list.
struct MenuItem {
    std::size_t entity = 0;
    std::size_t row = 0;

    friend auto operator<=>(MenuItem, MenuItem) = default;
};

/// How many pixels of `screen` a pixel of the page takes.
double pageScale(Size screen);
/// Where an entity lies, in the screen's pixels.
RectF placedBox(const ScreenEntity& entity, Size screen);

/// The entities of one screen in use: what has the focus, and how far each list is scrolled.
class Menu {
public:
    /// `definition` must outlive it.
    explicit Menu(const ScreenDefinition& definition);

    /// The focus stays where it is, if it can.
    void fill(MenuContent content);

    std::optional<Request> tick(const InputFrame& input);
    /// Checks only the screen's own action bindings, so that a HUD does not take the menu keys.
    std::optional<Request> tickActions(const InputFrame& input) const;
    void hover(Vec2 point, Size screen);
    std::optional<Request> click(Vec2 point, Size screen);
    void scroll(int rows);
    /// Whether a panel, a button or a list lies there.
    bool covers(Vec2 point, Size screen) const;
    bool hasItemAt(Vec2 point, Size screen) const { return itemAt(point, screen).has_value(); }

    const ScreenDefinition& definition() const { return *m_definition; }
    const ScreenValues& values() const { return m_content.values; }
    std::optional<MenuItem> focus() const { return m_focus; }
    bool isEnabled(MenuItem item) const;
    /// None, for an entity that is no list.
    std::span<const ListRow> rowsOf(std::size_t entity) const;
    /// The button, or the rows that are scrolled into view.
    std::vector<MenuItem> itemsInView(std::size_t entity) const;
    RectF boxOf(MenuItem item, Size screen) const;

private:
    const ScreenEntity& entityAt(std::size_t index) const { return m_definition->entities[index]; }
    std::vector<MenuItem> enabledItems() const;
    std::optional<MenuItem> itemAt(Vec2 point, Size screen) const;
    Request requestOf(MenuItem item) const;
    void moveFocus(int direction, bool byPage);
    void setFocus(MenuItem item);
    void scrollTo(std::size_t entity, std::ptrdiff_t firstRow);

    const ScreenDefinition* m_definition;
    MenuContent m_content;
    std::optional<MenuItem> m_focus;
    /// For each entity.
    std::vector<std::size_t> m_firstRows;
    int m_deafTicks;
};

} // namespace tilestride
