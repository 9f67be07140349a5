#pragma once

#include "core/tools/paint/inks/value_ink.h"

namespace tilestride {

/// The current layer, or the one that its rules read, if that holds values and is not a board.
std::optional<PlacedLayer> currentValueLayer(const Workspace& workspace);

/// The values that the user can choose from.
class ValuePalette final : public ValueSource {
public:
    explicit ValuePalette(Workspace& workspace) : m_workspace(workspace) {}

    /// The current layer; else the value layer that shares its group; else the topmost. Null if
    /// the level has none.
    const Layer* offeredLayer() const;
    /// One of the offered layer's values, or 0 if it has none.
    std::uint32_t chosen() const override;
    /// Also makes the offered layer current.
    void choose(std::uint32_t value);
    /// Each is an undo step.
    void add();
    void removeChosen();

    std::optional<PlacedLayer> layer() const override { return currentValueLayer(m_workspace); }
    const char* obstacle(const PlacedLayer& placed, bool erases) const override;
    void pickUp(std::uint32_t value) override;
    void paint(Level& level, LayerId layer, const Region& cells) const override;

    Signal<> choiceChanged;

private:
    Workspace& m_workspace;
    std::uint32_t m_wanted = 0;
};

/// The paint tools work with it while a value layer is current.
std::shared_ptr<ValuePalette> addValuePalette(ToolBox& tools, Workspace& workspace);

} // namespace tilestride
