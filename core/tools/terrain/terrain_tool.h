#pragma once

#include "core/edit/terrain/terrain_ref.h"
#include "core/edit/workspace.h"
#include "core/tools/tool.h"

namespace tilestride {

namespace tool {
inline constexpr const char* terrain = "terrain";
} // namespace tool

enum class TerrainMode { Brush, Rectangle, Fill };

/// Paints a terrain with the paint tools' own gestures. Ctrl swaps painting and erasing.
class TerrainTool final : public Tool {
public:
    explicit TerrainTool(Workspace& workspace);

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;
    void reset() override;

    /// The tool that does the work in one mode.
    Tool& gesture(TerrainMode inMode, bool erases) const;

    /// One that exists, as long as the project has any.
    Observable<TerrainRef> terrain;
    Observable<TerrainMode> mode;
    Observable<bool> erasing;

private:
    Tool& gesture(Modifiers modifiers) const;
    void pickTerrain(Vec2 position);
    void followProject();

    Workspace& m_workspace;
    /// By mode, and by whether it erases.
    std::map<std::pair<TerrainMode, bool>, std::unique_ptr<Tool>> m_gestures;
    Connections m_connections;
};

} // namespace tilestride
