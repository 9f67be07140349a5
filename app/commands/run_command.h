#pragma once

#include "app/commands/command.h"
#include "ui/project/scripts/project_scripts.h"

#include <QCoreApplication>

#include <array>

namespace tilestride::app {

struct RunArguments : InputArguments {
    std::filesystem::path script;
    bool save = false;
    std::vector<std::string> words;
};

Outcome runScript(const RunArguments& arguments);

/// The engine needs one for as long as scripts run.
class ScriptApplication {
    std::string m_name = "tilestride";
    std::array<char*, 2> m_argv{m_name.data(), nullptr};
    int m_argc = 1;
    QCoreApplication m_application{m_argc, m_argv.data()};
};

/// With `--scripts`, those of the project; otherwise none.
Result<std::shared_ptr<const ui::ProjectScripts>> scriptsOf(const InputArguments& arguments,
                                                            const Project& project);

} // namespace tilestride::app
