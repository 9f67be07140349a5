#include "core/play/screens/menu.h"

#include "core/play/controls/input_frame.h"

namespace tilestride {

double pageScale(Size screen) {
    return std::min(screen.width / screenPage.x, screen.height / screenPage.y);
}

RectF placedBox(const ScreenEntity& entity, Size screen) {
    const double scale = pageScale(screen);
    const Vec2 pageOrigin = (toVec2(screen) - screenPage * scale) * entity.anchor;
    return RectF::at(pageOrigin + entity.box.origin() * scale, entity.box.size() * scale);
}

Menu::Menu(const ScreenDefinition& definition)
    : m_definition(&definition),
      m_firstRows(definition.entities.size()),
      m_deafTicks(definition.deafTicks) {}

void Menu::fill(MenuContent content) {
    m_content = std::move(content);
    for (std::size_t entity = 0; entity < m_firstRows.size(); ++entity) {
        scrollTo(entity, static_cast<std::ptrdiff_t>(m_firstRows[entity]));
    }
    if (m_focus && isEnabled(*m_focus)) {
        return;
    }
    m_focus.reset();
    const std::vector<MenuItem> items = enabledItems();
    const auto preferred = std::ranges::find_if(items, [this](MenuItem item) {
        return entityAt(item.entity).list && rowsOf(item.entity)[item.row].preferred;
    });
    if (!items.empty()) {
        setFocus(preferred != items.end() ? *preferred : items.front());
    }
}

std::optional<Request> Menu::tick(const InputFrame& input) {
    if (m_deafTicks > 0) {
        --m_deafTicks;
        return std::nullopt;
    }
    if (auto request = tickActions(input)) {
        return request;
    }
    if (!m_focus) {
        return std::nullopt;
    }
    if (input.active("menu_accept")) {
        return requestOf(*m_focus);
    }
    if (input.active("menu_up") != input.active("menu_down")) {
        moveFocus(input.active("menu_up") ? -1 : 1, false);
    } else if (input.active("menu_left") != input.active("menu_right")) {
        moveFocus(input.active("menu_left") ? -1 : 1, true);
    }
    return std::nullopt;
}

std::optional<Request> Menu::tickActions(const InputFrame& input) const {
    for (const auto& [action, command] : m_definition->actions) {
        if (input.active(action)) {
            return Request{.command = command};
        }
    }
    return std::nullopt;
}

void Menu::hover(Vec2 point, Size screen) {
    if (const auto item = itemAt(point, screen); item && isEnabled(*item)) {
        m_focus = item;
    }
}

std::optional<Request> Menu::click(Vec2 point, Size screen) {
    const auto item = itemAt(point, screen);
    if (!item || !isEnabled(*item)) {
        return std::nullopt;
    }
    m_focus = item;
    return requestOf(*item);
}

void Menu::scroll(int rows) {
    for (std::size_t entity = 0; entity < m_firstRows.size(); ++entity) {
        scrollTo(entity, static_cast<std::ptrdiff_t>(m_firstRows[entity]) + rows);
    }
    if (!m_focus) {
        return;
    }
    // Accepting must not choose a row that is out of sight.
    std::vector<MenuItem> seen = itemsInView(m_focus->entity);
    std::erase_if(seen, [this](MenuItem item) { return !isEnabled(item); });
    if (!seen.empty()) {
        m_focus = std::clamp(*m_focus, seen.front(), seen.back());
    }
}

bool Menu::covers(Vec2 point, Size screen) const {
    return std::ranges::any_of(m_definition->entities, [&](const ScreenEntity& entity) {
        return (entity.panel || entity.button || entity.list) && values().holds(entity.shownIf) &&
               placedBox(entity, screen).contains(point);
    });
}

bool Menu::isEnabled(MenuItem item) const {
    const ScreenEntity& entity = entityAt(item.entity);
    if (!values().holds(entity.shownIf)) {
        return false;
    }
    if (entity.list) {
        const auto rows = rowsOf(item.entity);
        return item.row < rows.size() && rows[item.row].enabled;
    }
    return entity.button && values().holds(entity.button->enabledIf);
}

std::span<const ListRow> Menu::rowsOf(std::size_t entity) const {
    const auto& list = entityAt(entity).list;
    if (!list || !m_content.lists.contains(list->source)) {
        return {};
    }
    return m_content.lists.at(list->source);
}

std::vector<MenuItem> Menu::itemsInView(std::size_t entity) const {
    const ScreenEntity& shown = entityAt(entity);
    std::vector<MenuItem> items;
    if (!values().holds(shown.shownIf)) {
        return items;
    }
    if (shown.list) {
        for (std::size_t row = m_firstRows[entity];
             row < rowsOf(entity).size() && std::ssize(items) < shown.list->visibleRows; ++row) {
            items.push_back({entity, row});
        }
    } else if (shown.button) {
        items.push_back({entity, 0});
    }
    return items;
}

RectF Menu::boxOf(MenuItem item, Size screen) const {
    const ScreenEntity& entity = entityAt(item.entity);
    RectF box = placedBox(entity, screen);
    if (entity.list) {
        box.height /= entity.list->visibleRows;
        box.y += box.height * static_cast<double>(item.row - m_firstRows[item.entity]);
    }
    return box;
}

std::vector<MenuItem> Menu::enabledItems() const {
    std::vector<MenuItem> items;
    for (std::size_t entity = 0; entity < m_firstRows.size(); ++entity) {
        const std::size_t count = entityAt(entity).list ? rowsOf(entity).size() : 1;
        for (std::size_t row = 0; row < count; ++row) {
            if (isEnabled({entity, row})) {
                items.push_back({entity, row});
            }
        }
    }
    return items;
}

std::optional<MenuItem> Menu::itemAt(Vec2 point, Size screen) const {
    for (std::size_t entity = m_firstRows.size(); entity-- > 0;) {
        for (const MenuItem item : itemsInView(entity)) {
            if (boxOf(item, screen).contains(point)) {
                return item;
            }
        }
    }
    return std::nullopt;
}

Request Menu::requestOf(MenuItem item) const {
    const ScreenEntity& entity = entityAt(item.entity);
    if (entity.button) {
        return {.command = entity.button->command};
    }
    return rowsOf(item.entity)[item.row].request;
}

void Menu::moveFocus(int direction, bool byPage) {
    const std::vector<MenuItem> items = enabledItems();
    const std::ptrdiff_t count = std::ssize(items);
    const std::ptrdiff_t now = std::ranges::find(items, m_focus) - items.begin();
    const auto& list = entityAt(items.at(static_cast<std::size_t>(now)).entity).list;
    const std::ptrdiff_t next =
        byPage && list ? std::clamp<std::ptrdiff_t>(
                             now + std::ptrdiff_t{direction} * list->visibleRows, 0, count - 1)
                       : floorMod(now + direction, count);
    setFocus(items[static_cast<std::size_t>(next)]);
}

void Menu::setFocus(MenuItem item) {
    m_focus = item;
    if (const auto& list = entityAt(item.entity).list) {
        const auto row = static_cast<std::ptrdiff_t>(item.row);
        const auto first = static_cast<std::ptrdiff_t>(m_firstRows[item.entity]);
        scrollTo(item.entity, std::clamp(first, row - list->visibleRows + 1, row));
    }
}

void Menu::scrollTo(std::size_t entity, std::ptrdiff_t firstRow) {
    if (const auto& list = entityAt(entity).list) {
        const std::ptrdiff_t last = std::ssize(rowsOf(entity)) - list->visibleRows;
        m_firstRows[entity] =
            static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, std::min(firstRow, last)));
    }
}

} // namespace tilestride
