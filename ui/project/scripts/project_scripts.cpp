#include "ui/project/scripts/project_scripts.h"

#include "core/base/text.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_changes.h"
#include "core/io/file/game_folder.h"

namespace tilestride::ui {
namespace {

using Kind = ScriptExtension::Kind;

Result<> evaluateAll(ScriptEngine& engine, const std::vector<Script>& scripts) {
    for (const Script& script : scripts) {
        if (const auto done = engine.evaluate(script); !done) {
            return failure(done.error());
        }
    }
    return {};
}

} // namespace

std::filesystem::path scriptsFolderOf(const std::filesystem::path& projectFile) {
    return projectFile.empty() ? projectFile : gameFolderOf(projectFile) / "scripts";
}

Result<Script> readScript(const std::filesystem::path& file) {
    return readText(file).map([&](std::string text) { return Script{file, std::move(text)}; });
}

Result<std::vector<Script>> readScriptsOf(const std::filesystem::path& projectFile) {
    std::vector<Script> scripts;
    for (const std::filesystem::path& file : onDisk.filesIn(scriptsFolderOf(projectFile))) {
        if (file.extension() == ".js" && !toUtf8(file.filename()).starts_with('.')) {
            Result<Script> script = readScript(file);
            if (!script) {
                return failure(script.error());
            }
            scripts.push_back(std::move(*script));
        }
    }
    return scripts;
}

Result<std::shared_ptr<const ProjectScripts>> ProjectScripts::load(std::vector<Script> scripts,
                                                                   const Project& project,
                                                                   const ScriptSetting& setting) {
    ScriptEngine engine(project, setting);
    return evaluateAll(engine, scripts).map([&] {
        auto loaded = std::make_shared<ProjectScripts>();
        loaded->m_scripts = std::move(scripts);
        loaded->m_extensions = engine.extensions();
        return std::shared_ptr<const ProjectScripts>(std::move(loaded));
    });
}

Result<std::size_t> ProjectScripts::prepare(ScriptEngine& engine, Kind kind,
                                            const std::string& name) const {
    return evaluateAll(engine, m_scripts).and_then([&]() -> Result<std::size_t> {
        const auto& all = engine.extensions();
        const auto found = std::ranges::find_if(all, [&](const ScriptExtension& each) {
            return each.kind == kind && each.name == name;
        });
        if (found == all.end()) {
            return failure({.cause = "the scripts no longer add \"" + name + '"'});
        }
        return static_cast<std::size_t>(found - all.begin());
    });
}

Result<Project> ProjectScripts::runCommand(const std::string& name, const Project& project,
                                           const ScriptSetting& setting) const {
    ScriptEngine engine(project, setting);
    return prepare(engine, Kind::Command, name)
        .and_then([&](std::size_t index) { return engine.runCommand(index); })
        .map([&] { return engine.project(); });
}

Problems ProjectScripts::runChecks(const Project& project, const std::stop_token& stop) const {
    using Clock = std::chrono::steady_clock;
    Problems all;
    for (const ScriptExtension& check : m_extensions) {
        if (check.kind != Kind::Check || stop.stop_requested()) {
            continue;
        }
        const auto isOver = [stop, deadline = Clock::now() + std::chrono::seconds(10)] {
            return stop.stop_requested() || Clock::now() > deadline;
        };
        ScriptEngine engine(project, {.shouldStop = isOver});
        const Result<Problems> found =
            prepare(engine, Kind::Check, check.name).and_then([&](std::size_t index) {
                return engine.runCheck(index);
            });
        if (found) {
            all.insert(all.end(), found->begin(), found->end());
        } else {
            all.push_back({Severity::Error,
                           "script-failed",
                           {translatable("The check “%1” failed: %2"),
                            {check.name, found.error().message()}}});
        }
    }
    return all;
}

void ProjectScripts::addFormatsTo(FormatRegistry& formats) const {
    for (const ScriptExtension& format : m_extensions) {
        const auto write = [self = shared_from_this(),
                            &format](const Project& project, Output& output, const ExportOptions&) {
            ScriptEngine engine(project, {.shouldStop = [progress = output.progress()] {
                                    return !progress.advance();
                                }});
            return self->prepare(engine, Kind::Format, format.name)
                .and_then([&](std::size_t index) { return engine.runFormat(index); })
                .and_then([&](const std::string& text) { return output.write(sourceOf(text)); })
                .map([] { return Warnings(); });
        };
        if (format.kind == Kind::Format) {
            formats.add({.name = format.name,
                         .description = format.name.c_str(),
                         .endings = {format.ending},
                         .write = write});
        }
    }
}

Result<std::string> runWithCommands(ScriptEngine& engine, const Script& script) {
    Result<std::string> value = engine.evaluate(script);
    for (std::size_t index = 0; value && index < engine.extensions().size(); ++index) {
        if (engine.extensions()[index].kind == Kind::Command) {
            value = engine.runCommand(index).map([] { return std::string(); });
        }
    }
    return value;
}

} // namespace tilestride::ui
