#pragma once

#include "core/edit/ops/selection_ops.h"
#include "core/edit/ops/value_ops.h"
#include "core/edit/workspace.h"
#include "core/tools/paint/paint_options.h"
#include "core/tools/tool.h"

namespace tilestride {

/// The selected cells, on the layers that the options say. There must be a current level.
LevelPart selectedPart(const Workspace& workspace, const PaintOptions& options);

void eraseSelectedCells(Workspace& workspace, const PaintOptions& options);

/// Moves what is in the selected cells. It floats until something else changes: a further move
/// uncovers what the last one hid. Undoing a move takes the selection back too.
class CellMover {
public:
    CellMover(Workspace& workspace, std::shared_ptr<const PaintOptions> options);

    /// `onClick` is called in place of a move if the pointer stays in its cell.
    std::unique_ptr<Drag> drag(const Grid& grid, Vec2 start, std::function<void()> onClick);
    /// These say whether there was a selection.
    bool nudge(Point by);
    /// The copy lies beside the original, and is selected.
    bool duplicate();

    /// Whether cells of a value layer are selected, on a grid that can be turned.
    bool canTurnValues() const;
    /// These work on the current value layer, and leave what they put down selected and floating.
    /// They give `translatable` text that says why nothing was done, or null.
    const char* turnValues(StampTurn turn);
    const char* pasteValues(const ValueBlock& block, Vec2 middle);

private:
    class MoveDrag;

    struct Floating {
        /// As it was before the part was lifted.
        Level base;
        LevelPart part;
        Originals originals = Originals::Remove;
        Point by;
        /// What turned or pasted values lie on. The part's one layer then holds only them in
        /// `base`.
        std::optional<CellGrid> beneath;

        Floating movedBy(Point step) const;
        Level result() const;
        Region selection() const { return part.cellsMovedBy(by); }
    };

    struct Landed {
        Floating floating;
        Level result;
        LayerId layer;
        bool allLayers = false;
    };

    bool hasSelection() const;
    Floating lift();
    void show(Transaction& transaction, const Floating& floating);
    void land(Transaction& transaction, const Floating& floating);
    void moveInOneStep(const char* label, const Floating& floating);
    const char* putValuesDown(const char* label, const ValueBlock& block, Point corner,
                              CellGrid beneath);
    void followHistory();

    Workspace& m_workspace;
    std::shared_ptr<const PaintOptions> m_options;
    std::optional<Landed> m_landed;
    /// By revision of the document, for the present run of moves.
    std::map<std::uint64_t, Region> m_selections;
    std::uint64_t m_revision;
    Connection m_history;
};

} // namespace tilestride
