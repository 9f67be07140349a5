#include "core/tools/world/arrange_tool.h"

#include "core/base/text.h"
#include "core/edit/ops/level_ops.h"
#include "core/tools/arrow_keys.h"

namespace tilestride {
namespace {

/// In pixels on screen.
constexpr double levelDragStart = 4;
constexpr double levelSnapReach = 8;

/// The least move along one axis that brings an edge onto another, if one is within reach.
struct EdgeSnap {
    double reach = 0;
    std::optional<double> move;

    void offer(double start, double end, double otherStart, double otherEnd) {
        for (const double by :
             {otherStart - start, otherEnd - start, otherStart - end, otherEnd - end}) {
            if (std::abs(by) <= std::abs(move.value_or(reach))) {
                move = by;
            }
        }
    }
    double applyTo(double position, int gridStep) const {
        return move ? position + *move : std::round(position / gridStep) * gridStep;
    }
};

class LevelDrag : public Drag {
public:
    LevelDrag(Workspace& workspace, const Level& level, Vec2 pressed)
        : m_transaction(workspace.document.begin(translatable("Move Level"))),
          m_level(level.id),
          m_cellSize(level.cellSize),
          m_bounds(pixelBounds(level)),
          m_start(toVec2(level.worldPosition)),
          m_pressed(pressed) {
        for (const Level& other : workspace.project().levels) {
            if (other.id != m_level && other.world == level.world) {
                m_others.push_back(worldBounds(other));
            }
        }
    }

    void update(const PointerEvent& event) override {
        const Vec2 moved = event.position - m_pressed;
        m_started = m_started || moved.length() >= levelDragStart * event.screenPixel;
        if (!m_started) {
            return;
        }
        const Vec2 wanted = m_start + moved;
        const Vec2 place =
            event.modifiers.control ? wanted : snapped(wanted, levelSnapReach * event.screenPixel);
        m_transaction.replace([&](Project& project) {
            if (Level* level = project.levels.edit(m_level)) {
                level->worldPosition = {floorToInt(place.x + 0.5), floorToInt(place.y + 0.5)};
            }
        });
    }
    void end() override { m_transaction.commit(); }
    Overlay overlay() const override { return {.cursor = CursorShape::Move}; }

private:
    Vec2 snapped(Vec2 wanted, double reach) const {
        const RectF own = m_bounds.translated(wanted);
        EdgeSnap x{.reach = reach};
        EdgeSnap y{.reach = reach};
        for (const RectF& other : m_others) {
            if (own.grown(reach).touches(other)) {
                x.offer(own.x, own.right(), other.x, other.right());
                y.offer(own.y, own.bottom(), other.y, other.bottom());
            }
        }
        return {x.applyTo(wanted.x, m_cellSize.width), y.applyTo(wanted.y, m_cellSize.height)};
    }

    Transaction m_transaction;
    LevelId m_level;
    Size m_cellSize;
    RectF m_bounds;
    Vec2 m_start;
    Vec2 m_pressed;
    std::vector<RectF> m_others;
    bool m_started = false;
};

} // namespace

ArrangeTool::ArrangeTool(Workspace& workspace, std::function<void()> open)
    : m_workspace(workspace), m_open(std::move(open)) {}

std::unique_ptr<Drag> ArrangeTool::press(const PointerEvent& event) {
    const Level* level = levelAt(event.position);
    if (!level || event.button != PointerButton::Left) {
        return nullptr;
    }
    choose(level->id);
    if (event.doubleClick) {
        open();
        return nullptr;
    }
    return std::make_unique<LevelDrag>(m_workspace, *m_workspace.currentLevel(), event.position);
}

Overlay ArrangeTool::overlay(const std::optional<PointerEvent>& pointer) const {
    const bool overLevel = pointer && levelAt(pointer->position);
    return {.cursor = overLevel ? CursorShape::Move : CursorShape::Arrow};
}

const char* ArrangeTool::hint() const {
    return translatable("Drag a level to move it; Ctrl turns snapping off. Double-click opens it.");
}

bool ArrangeTool::key(ToolKey key, Modifiers /*modifiers*/) {
    if (key == ToolKey::Enter || key == ToolKey::Escape) {
        open();
        return true;
    }
    const Point step = arrowStep(key);
    if (step == Point{}) {
        return false;
    }
    const auto nudge = [step](Level& level) {
        level.worldPosition.x += step.x * level.cellSize.width;
        level.worldPosition.y += step.y * level.cellSize.height;
    };
    m_workspace.editLevel(translatable("Move Level"), nudge,
                          "nudge level " + m_workspace.level->toString());
    return true;
}

const Level* ArrangeTool::levelAt(Vec2 position) const {
    const Level* current = m_workspace.currentLevel();
    const Level* found = nullptr;
    for (const Level& level : m_workspace.project().levels) {
        if ((!current || level.world == current->world) && worldBounds(level).contains(position)) {
            found = &level;
            // The current level is drawn over the others.
            if (level.id == *m_workspace.level) {
                break;
            }
        }
    }
    return found;
}

void ArrangeTool::choose(LevelId id) {
    if (id == *m_workspace.level) {
        return;
    }
    std::vector<LevelId> tabs = *m_workspace.openLevels;
    std::erase(tabs, m_passingTab);
    const bool hadTab = std::ranges::find(tabs, id) != tabs.end();
    if (!hadTab) {
        tabs.push_back(id);
    }
    m_workspace.level.set(id);
    m_workspace.openLevels.set(std::move(tabs));
    m_passingTab = hadTab ? LevelId{} : id;
}

void ArrangeTool::open() {
    m_passingTab = {};
    m_open();
}

} // namespace tilestride
