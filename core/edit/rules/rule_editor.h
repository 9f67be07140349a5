#pragma once

#include "core/edit/rules/rule_ops.h"
#include "core/edit/terrain/terrain_ref.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// The rules that the user is working on, and what can be done to them. Each edit is an undo step.
class RuleEditor {
public:
    explicit RuleEditor(Workspace& workspace);

    /// The rules of the current layer, or of the one that reads it. Null if there are none.
    const LayerDefinition* definition() const;
    const TileRule* rule() const { return findRule(m_workspace.project(), *chosen); }
    const RuleGroup* group() const { return findGroup(m_workspace.project(), *chosen); }
    /// The value layer that new rules would read. None if the level has none.
    LayerId valueLayer() const;
    /// Also makes its layer current.
    void goTo(const RuleRef& ref);

    /// With a value layer too, if the level has none.
    void addLayer(const std::string& valuesName);
    void addRule(std::uint32_t value);
    void addGroup(const std::string& name);
    /// For the value named after the terrain; one that is blank, or a new one, takes that name.
    void addTerrain(const TerrainRef& terrain, const std::string& valuesName);
    /// From the selected cells. Returns the number of rules.
    std::size_t learn();

    /// These work on the chosen rule or group.
    void edit(const char* label, const std::function<void(TileRule&)>& change);
    /// Sets a cell of the pattern, or clears it if it has that test already.
    void toggleTest(Point step, const CellTest& test);
    void setActive(const RuleRef& ref, bool active);
    void move(int group, std::size_t index);
    void step(int by);
    void remove();
    void duplicate();
    void copy();
    void paste();

    /// Of `definition()`, and there, unless that has no rules.
    Observable<RuleRef> chosen;

private:
    using Copy = std::variant<std::monostate, TileRule, RuleGroup>;

    Copy copyOfChosen() const;
    void insert(const char* label, const Copy& copy);
    /// Then chooses what `change` returns.
    void editAndChoose(const char* label, const std::function<RuleRef(Project&)>& change);
    LayerId ensureValueLayer(Project& draft, const std::string& name) const;
    void follow();

    Workspace& m_workspace;
    Copy m_copied;
    Connections m_connections;
};

} // namespace tilestride
