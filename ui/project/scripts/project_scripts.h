#pragma once

#include "core/io/formats/format_registry.h"
#include "ui/project/scripts/engine/script_engine.h"

#include <stop_token>

namespace tilestride::ui {

/// NAME.game/scripts. Empty for a project that has no file.
std::filesystem::path scriptsFolderOf(const std::filesystem::path& projectFile);
Result<Script> readScript(const std::filesystem::path& file);
/// The `.js` files of that folder, by name. Reading runs nothing.
Result<std::vector<Script>> readScriptsOf(const std::filesystem::path& projectFile);

/// Scripts that may be run, and what they add. Each use runs them afresh, so nothing lasts from one
/// to the next, and it can be used on any thread.
class ProjectScripts : public std::enable_shared_from_this<ProjectScripts> {
public:
    /// Runs them once, to learn what they add.
    static Result<std::shared_ptr<const ProjectScripts>>
    load(std::vector<Script> scripts, const Project& project, const ScriptSetting& setting);

    const std::vector<ScriptExtension>& extensions() const { return m_extensions; }
    /// What the command makes of `project`.
    Result<Project> runCommand(const std::string& name, const Project& project,
                               const ScriptSetting& setting) const;
    /// A check that throws, or takes over ten seconds, is itself a problem.
    Problems runChecks(const Project& project, const std::stop_token& stop = {}) const;
    /// The formats keep this alive.
    void addFormatsTo(FormatRegistry& formats) const;

private:
    /// Gives the index that the extension has this time.
    Result<std::size_t> prepare(ScriptEngine& engine, ScriptExtension::Kind kind,
                                const std::string& name) const;

    std::vector<Script> m_scripts;
    std::vector<ScriptExtension> m_extensions;
};

/// Evaluates it, and then runs each command that it adds. Gives its last value, if it adds none.
Result<std::string> runWithCommands(ScriptEngine& engine, const Script& script);

} // namespace tilestride::ui
