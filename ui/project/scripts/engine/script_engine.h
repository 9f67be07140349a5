#pragma once

#include "core/base/result.h"
#include "core/solve/problems/problem.h"

#include <memory>

namespace tilestride::ui {

struct Script {
    /// For messages.
    std::filesystem::path file;
    std::string text;

    friend bool operator==(const Script&, const Script&) = default;
};

/// What a script has added to the editor.
struct ScriptExtension {
    enum class Kind { Command, Format, Check };

    Kind kind = Kind::Command;
    std::string name;
    /// Of a format's files, with the dot.
    std::string ending;
};

struct ScriptSetting {
    /// The first, if there is none.
    LevelId currentLevel;
    std::vector<std::string> arguments;
    std::function<void(const std::string&)> print;
    /// Asked on another thread, many times a second.
    std::function<bool()> shouldStop;
};

/// Runs JavaScript on a copy of a project. It needs a `QCoreApplication`, and stays on one thread.
/// An error names the script and its line; the copy is then to be dropped.
class ScriptEngine {
public:
    ScriptEngine(Project project, ScriptSetting setting);
    ~ScriptEngine();

    const Project& project() const;
    /// Gives the value of its last statement, as `print` would show it.
    Result<std::string> evaluate(const Script& script);

    /// Those that the scripts so far have added.
    const std::vector<ScriptExtension>& extensions() const;
    /// Each of these takes an index into `extensions`.
    Result<> runCommand(std::size_t index);
    Result<std::string> runFormat(std::size_t index);
    Result<Problems> runCheck(std::size_t index);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tilestride::ui
