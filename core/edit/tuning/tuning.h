#pragma once

#include "core/edit/inspect/row.h"
#include "core/edit/workspace.h"
#include "core/play/platformer/settings.h"

namespace tilestride {

/// Whose play settings are shown and changed.
enum class TuningScope { Project, Level };

/// A tunable value: a play setting, or a jump measurement that maps to one.
struct Dial {
    std::string_view key;
    const char* label = nullptr;
    const char* unit = "";
    /// The setting that it changes.
    const SettingType* setting = nullptr;
    /// A double, or one of the setting's choices.
    Value value;
    /// Of a number: the values worth trying. Others may be typed.
    NumberRange range;
    /// The scope has a value of its own, which `revert` takes away.
    bool overridden = false;
    /// The project's value is shown, but the current level has its own.
    bool shadowed = false;
};

/// Changes how the player moves, by undoable edits. Sizes are for the current level's tiles.
class Tuning {
public:
    explicit Tuning(Workspace& workspace) : m_workspace(workspace) {}

    /// Always the same keys in the same order: the preset, the jump's measures, the other settings.
    std::vector<Dial> dials() const;
    /// The path of the feet in a held jump, in tiles from where it starts; up is positive.
    Points jumpArc() const;

    /// Turns of one dial are one undo step, until `finishTurning`. A value that the dial cannot
    /// have changes nothing.
    void turn(std::string_view key, const Value& value);
    void finishTurning() { m_workspace.document.stopMerging(); }
    void revert(const SettingType& setting);

    Observable<TuningScope> scope{TuningScope::Project};

private:
    /// An empty level with just the cell size and settings that apply in this scope.
    Level standIn() const;
    void editSettings(std::string label, const std::function<void(Properties&)>& change,
                      std::string mergeKey = {});

    Workspace& m_workspace;
};

} // namespace tilestride
