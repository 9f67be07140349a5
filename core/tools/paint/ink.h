#pragma once

#include "core/tools/paint/paint_options.h"
#include "core/tools/paint/paint_preview.h"
#include "core/tools/paint/paint_target.h"
#include "core/tools/tool.h"

namespace tilestride {

/// What the cells of a gesture become: tiles, terrain, values, pieces or nothing. As it is, it
/// erases tiles.
class Ink {
public:
    /// Both `translatable`.
    struct Texts {
        const char* undoStep;
        const char* hint;
    };

    /// Without `options`, tiles are picked up from the current layer only.
    Ink(Workspace& workspace, Texts texts, std::shared_ptr<const PaintOptions> options = {})
        : m_workspace(workspace), m_texts(texts), m_options(std::move(options)) {}
    virtual ~Ink() = default;

    const Texts& texts() const { return m_texts; }
    /// The layer that a new gesture paints on.
    virtual LayerId layer() const { return *m_workspace.layer; }
    virtual MaybeTarget target(LayerId layer) const { return paintTarget(m_workspace, layer); }
    /// The cells that one click of a freehand tool covers.
    virtual Size footprint() const { return {1, 1}; }
    /// Whether it goes to the cell under the pointer alone, whatever the gesture.
    virtual bool isSingle() const { return false; }
    /// A fill spreads among cells whose words are the same here.
    virtual const CellGrid& areas(const PaintTarget& target) const { return target.words(); }
    /// `cells` can all be painted. A pattern begins at `anchor`.
    virtual PaintPreview cover(const PaintTarget& target, const Region& cells, Point anchor) const;
    /// Differs whenever the same target and stamp might be covered differently.
    virtual std::uint64_t variation() const { return 0; }
    /// Takes up what is under the pointer, to paint with it. It may be null.
    virtual std::unique_ptr<Drag> pick(const PointerEvent& event) const;

protected:
    Workspace& workspace() const { return m_workspace; }
    const PaintOptions& options() const { return *m_options; }

private:
    Workspace& m_workspace;
    Texts m_texts;
    std::shared_ptr<const PaintOptions> m_options;
};

using InkPointer = std::shared_ptr<const Ink>;

} // namespace tilestride
