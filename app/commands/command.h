#pragma once

#include "core/base/result.h"
#include "core/io/output/write_guard.h"
#include "core/model/project.h"

/// What the commands share.
namespace tilestride::app {

enum class ExitStatus { Fine = 0, Finding = 1, Failure = 2 };

/// An error is printed, and ends the program with `ExitStatus::Failure`.
using Outcome = Result<ExitStatus>;

struct InputArguments {
    std::filesystem::path input;
    /// A name, or a number from 1.
    std::optional<std::string> level;
    /// Otherwise a level that cannot be read is an error.
    bool skipUnreadable = false;
    /// The user trusts the project's scripts.
    bool scripts = false;
};

struct CommandInput {
    Project project;
    /// The one that was asked for, if any.
    std::optional<LevelId> level;
    /// As in `OpenedProject`.
    std::vector<std::filesystem::path> sources;
};

/// Opens the file, prints its warnings, and finds the level.
Result<CommandInput> openInput(const InputArguments& arguments);

/// Knows what earlier runs wrote for `file`, and protects all that it is made of.
WriteGuard guardOf(const std::filesystem::path& file, const CommandInput& input);

/// The level that was asked for, else the first. `file` is for the error.
Result<const Level*> oneLevel(const CommandInput& input, const std::filesystem::path& file);

/// By name, else by number from 1. `file` is for the error.
Result<ClipId> clipCalled(const Project& project, const std::string& nameOrNumber,
                          const std::filesystem::path& file);
/// The numbers and names of the first few.
std::string describeClips(const Project& project);

/// To standard output. Fails if that cannot be written, as on a full disk.
Result<> printResult(std::string_view text);
/// To standard error.
void reportError(const Error& error);
void reportWarnings(const Warnings& warnings);

} // namespace tilestride::app
