#include "core/tools/selection/cell_mover.h"

#include "core/base/text.h"
#include "core/edit/ops/entity_ops.h"
#include "core/model/stagger.h"

#include <fmt/core.h>

namespace tilestride {

namespace {

const char* const noValueLayer = translatable("Choose a value layer that is not locked.");

/// The current layer, if it holds values and is not locked. It is shown even if it is hidden.
std::optional<PlacedLayer> editableValues(const Workspace& workspace) {
    const Level* level = workspace.currentLevel();
    const auto placed = level ? placedLayer(*level, *workspace.layer) : std::nullopt;
    return placed && placed->layer->as<ValueLayer>() && !placed->style.locked ? placed
                                                                              : std::nullopt;
}

} // namespace

LevelPart selectedPart(const Workspace& workspace, const PaintOptions& options) {
    return partOfLevel(workspace.project(), *workspace.currentLevel(), *workspace.layer,
                       *workspace.selectedCells, options.allLayers);
}

void eraseSelectedCells(Workspace& workspace, const PaintOptions& options) {
    workspace.editLevel(translatable("Erase"),
                        [&](Level& level) { erasePart(level, selectedPart(workspace, options)); });
}

class CellMover::MoveDrag final : public Drag {
public:
    MoveDrag(CellMover& mover, const Grid& grid, Vec2 start, std::function<void()> onClick)
        : m_mover(mover),
          m_transaction(mover.m_workspace.document.begin(translatable("Move Selection"))),
          m_lifted(mover.lift()),
          m_grid(grid),
          m_start(grid.cellAt(start)),
          m_onClick(std::move(onClick)) {}

    ~MoveDrag() override {
        Workspace& workspace = m_mover.m_workspace;
        if (m_transaction.isOpen() && *workspace.level == m_lifted.base.id) {
            workspace.selectedCells.set(m_lifted.selection());
        }
    }

    void update(const PointerEvent& event) override {
        m_pointer = event.position;
        const Point handle = m_lifted.part.handle() + m_lifted.by;
        const Point step =
            carried(m_grid.lattice, handle, m_start, m_grid.cellAt(event.position)) - handle;
        if (std::exchange(m_step, step) != step && m_transaction.isOpen()) {
            m_moved = m_lifted.movedBy(step);
            m_mover.show(m_transaction, *m_moved);
        }
    }

    void end() override {
        if (!m_moved) {
            m_transaction.rollBack();
            m_onClick();
        } else if (m_transaction.isOpen()) {
            m_mover.land(m_transaction, *m_moved);
        }
    }

    Overlay overlay() const override {
        Overlay shown{.cursor = CursorShape::Move};
        if (m_moved) {
            const Point by = m_moved->by - m_lifted.by;
            shown.items.emplace_back(
                LabelOverlay{m_pointer, fmt::format("{:+}, {:+}", by.x, by.y)});
        }
        return shown;
    }

private:
    CellMover& m_mover;
    Transaction m_transaction;
    Floating m_lifted;
    std::optional<Floating> m_moved;
    Grid m_grid;
    Point m_start;
    Point m_step;
    Vec2 m_pointer;
    std::function<void()> m_onClick;
};

CellMover::Floating CellMover::Floating::movedBy(Point step) const {
    return {base, part, originals, moveWithinLevel(base, part, by + step), beneath};
}

Level CellMover::Floating::result() const {
    Level level = base;
    movePart(level, part, by, originals);
    if (beneath) {
        CellGrid& values = editValues(level, part.layers.front())->values;
        values = overlaidValues(*beneath, values);
    }
    return level;
}

CellMover::CellMover(Workspace& workspace, std::shared_ptr<const PaintOptions> options)
    : m_workspace(workspace),
      m_options(std::move(options)),
      m_revision(workspace.document.history().revision()),
      m_history(workspace.document.historyChanged.connect([this] { followHistory(); })) {}

std::unique_ptr<Drag> CellMover::drag(const Grid& grid, Vec2 start, std::function<void()> onClick) {
    return hasSelection() ? std::make_unique<MoveDrag>(*this, grid, start, std::move(onClick))
                          : nullptr;
}

bool CellMover::nudge(Point by) {
    if (!hasSelection()) {
        return false;
    }
    moveInOneStep(translatable("Nudge Selection"), lift().movedBy(by));
    return true;
}

bool CellMover::duplicate() {
    if (!hasSelection()) {
        return false;
    }
    m_landed.reset();
    Floating copy = lift();
    copy.originals = Originals::Keep;
    copy.part.entities =
        duplicateEntities(copy.base, copy.part.entities, {}, m_workspace.document.ids());
    const Size size = copy.part.cells.bounds().size();
    const std::array sides{Point{size.width, 0}, Point{0, size.height}, Point{-size.width, 0},
                           Point{0, -size.height}};
    const auto free = std::ranges::find_if(
        sides, [&](Point side) { return moveWithinLevel(copy.base, copy.part, side) == side; });
    moveInOneStep(translatable("Duplicate Selection"),
                  copy.movedBy(free != sides.end() ? *free : Point{1, 1}));
    return true;
}

bool CellMover::canTurnValues() const {
    const auto placed = editableValues(m_workspace);
    return placed && hasSelection() && !isStaggered(placed->grid.lattice);
}

const char* CellMover::turnValues(StampTurn turn) {
    if (!canTurnValues()) {
        return translatable("Select cells of a value layer to turn.");
    }
    const Floating lifted = lift();
    const ValueLayer& source = *findValues(lifted.base, *m_workspace.layer);
    CellGrid beneath = lifted.beneath.value_or(source.values);
    if (!lifted.beneath && lifted.originals == Originals::Remove) {
        beneath.fill(lifted.part.cells, 0);
    }
    const ValueBlock turned = turnedValues(captureValues(source, lifted.part.cells), turn);
    // About its middle. Halves round towards zero, so that turning back leads to the same place.
    const Rect before = lifted.selection().bounds();
    const Size after = turned.cells.bounds().size();
    const Point shift{(before.width - after.width) / 2, (before.height - after.height) / 2};
    const bool flips = turn == StampTurn::FlipHorizontally || turn == StampTurn::FlipVertically;
    return putValuesDown(flips ? translatable("Flip Selection") : translatable("Turn Selection"),
                         turned, before.origin() + shift, std::move(beneath));
}

const char* CellMover::pasteValues(const ValueBlock& block, Vec2 middle) {
    const auto placed = editableValues(m_workspace);
    if (!placed) {
        return noValueLayer;
    }
    m_selections = {{m_workspace.document.history().revision(), *m_workspace.selectedCells}};
    const Size size = block.cells.bounds().size();
    return putValuesDown(translatable("Paste"), block,
                         placed->grid.cellAt(middle) - Point{size.width / 2, size.height / 2},
                         placed->layer->as<ValueLayer>()->values);
}

const char* CellMover::putValuesDown(const char* label, const ValueBlock& block, Point corner,
                                     CellGrid beneath) {
    const Level& level = *m_workspace.currentLevel();
    const auto editable = editableValues(m_workspace);
    if (!editable) {
        return noValueLayer;
    }
    const PlacedLayer& target = *editable;
    const auto placed =
        placedValues(block, corner, paintableCells(level, *target.layer), target.grid.lattice);
    if (!placed) {
        return translatable("The cells would not fit in the level.");
    }
    Floating floating{
        .base = level,
        .part = {.cells = placed->cells, .layers = {target.layer->id}, .grid = target.grid},
        .beneath = std::move(beneath)};
    ValueLayer& content = *editValues(floating.base, target.layer->id);
    adoptMeanings(content, placed->content);
    content.values = placed->content.values;
    moveInOneStep(label, floating);
    return nullptr;
}

bool CellMover::hasSelection() const {
    return m_workspace.currentLevel() && !m_workspace.selectedCells->empty();
}

CellMover::Floating CellMover::lift() {
    const Level& level = *m_workspace.currentLevel();
    const bool floats = m_landed && m_landed->layer == *m_workspace.layer &&
                        m_landed->allLayers == m_options->allLayers &&
                        m_landed->floating.selection() == *m_workspace.selectedCells &&
                        m_landed->result == level;
    if (!floats) {
        m_selections.clear();
    }
    m_selections[m_workspace.document.history().revision()] = *m_workspace.selectedCells;
    return floats ? m_landed->floating : Floating{level, selectedPart(m_workspace, *m_options)};
}

void CellMover::show(Transaction& transaction, const Floating& floating) {
    transaction.replace([&](Project& draft) {
        if (Level* level = draft.levels.edit(floating.base.id)) {
            *level = floating.result();
        }
    });
    m_workspace.selectedCells.set(floating.selection());
}

void CellMover::land(Transaction& transaction, const Floating& floating) {
    transaction.commit();
    m_landed = {floating, *m_workspace.currentLevel(), *m_workspace.layer, m_options->allLayers};
    m_selections[m_workspace.document.history().revision()] = floating.selection();
}

void CellMover::moveInOneStep(const char* label, const Floating& floating) {
    Transaction transaction = m_workspace.document.begin(label);
    show(transaction, floating);
    land(transaction, floating);
}

void CellMover::followHistory() {
    const std::uint64_t revision = m_workspace.document.history().revision();
    const auto before = m_selections.find(std::exchange(m_revision, revision));
    const auto now = m_selections.find(revision);
    if (before != m_selections.end() && now != m_selections.end() &&
        before->second == *m_workspace.selectedCells) {
        m_workspace.selectedCells.set(now->second);
    }
}

} // namespace tilestride
