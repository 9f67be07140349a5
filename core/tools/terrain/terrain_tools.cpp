#include "core/tools/terrain/terrain_tools.h"

#include "core/tools/paint/paint_tools.h"

namespace tilestride {
namespace {

/// An ordinary paint tool, which a terrain gesture stands in for while the paint is a terrain.
class TerrainAwareTool final : public Tool {
public:
    TerrainAwareTool(ToolBox& tools, Workspace& workspace, std::unique_ptr<Tool> plain,
                     const TerrainTool& terrain, TerrainMode mode, bool erases)
        : m_plain(std::move(plain)), m_terrain(terrain), m_mode(mode), m_erases(erases) {
        m_connections.push_back(tools.current.changed.connect([this, &tools] {
            if (*tools.current == tool::terrain || *tools.current == tool::brush) {
                m_usesTerrain = *tools.current == tool::terrain;
            }
        }));
        m_connections.push_back(workspace.stamp.changed.connect([this] { m_usesTerrain = false; }));
    }

    std::unique_ptr<Drag> press(const PointerEvent& event) override {
        return active(event.modifiers).press(event);
    }
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override {
        return active(pointer ? pointer->modifiers : Modifiers{}).overlay(pointer);
    }
    const char* hint() const override { return active({}).hint(); }
    bool key(ToolKey key, Modifiers modifiers) override { return m_plain->key(key, modifiers); }
    void reset() override { m_plain->reset(); }

private:
    Tool& active(Modifiers modifiers) const {
        return m_usesTerrain && m_terrain.terrain->set
                   ? m_terrain.gesture(m_mode, m_erases || modifiers.control)
                   : *m_plain;
    }

    std::unique_ptr<Tool> m_plain;
    const TerrainTool& m_terrain;
    TerrainMode m_mode;
    bool m_erases;
    bool m_usesTerrain = false;
    Connections m_connections;
};

} // namespace

TerrainTool& addTerrainTool(ToolBox& tools, Workspace& workspace) {
    auto owned = std::make_unique<TerrainTool>(workspace);
    TerrainTool& terrain = *owned;
    tools.add(tool::terrain, std::move(owned));
    const auto wrap = [&](const char* name, TerrainMode mode, bool erases) {
        if (auto plain = tools.take(name)) {
            tools.add(name, std::make_unique<TerrainAwareTool>(tools, workspace, std::move(plain),
                                                               terrain, mode, erases));
        }
    };
    wrap(tool::eraser, TerrainMode::Brush, true);
    wrap(tool::fill, TerrainMode::Fill, false);
    return terrain;
}

} // namespace tilestride
