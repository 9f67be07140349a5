#include "app/commands/command.h"

#include "core/base/text.h"
#include "core/io/formats/formats.h"
#include "ui/images/image_files.h"

#include <fmt/core.h>

#include <iostream>

namespace tilestride::app {
namespace {

std::optional<LevelId> levelCalled(const Project& project, const std::string& nameOrNumber) {
    const auto named = std::ranges::find(project.levels, nameOrNumber, &Level::name);
    if (named != project.levels.end()) {
        return named->id;
    }
    const auto number = parseInteger<std::size_t>(nameOrNumber);
    if (number && *number >= 1 && *number <= project.levels.size()) {
        return project.levels[*number - 1].id;
    }
    return std::nullopt;
}

std::string describeLevels(const Project& project) {
    constexpr std::size_t mostListed = 10;
    std::string list;
    for (std::size_t i = 0; i < std::min(project.levels.size(), mostListed); ++i) {
        list += fmt::format("{}{} \"{}\"", i == 0 ? "" : ", ", i + 1, project.levels[i].name);
    }
    if (project.levels.size() > mostListed) {
        list += fmt::format(" and {} more", project.levels.size() - mostListed);
    }
    return list.empty() ? "none" : list;
}

} // namespace

Result<CommandInput> openInput(const InputArguments& arguments) {
    auto opened = openFile(arguments.input);
    if (!opened) {
        return failure(opened.error());
    }
    reportWarnings(opened->warnings);
    CommandInput input{std::move(opened->project)};
    recordImageSizes(input.project, ui::sizesOnDisk(imagePathsOf(input.project)));
    if (arguments.level) {
        input.level = levelCalled(input.project, *arguments.level);
        if (!input.level) {
            return failure({arguments.input,
                            {},
                            fmt::format("there is no level \"{}\"; it has {}", *arguments.level,
                                        describeLevels(input.project))});
        }
    }
    return input;
}

Result<const Level*> oneLevel(const CommandInput& input, const std::filesystem::path& file) {
    if (input.project.levels.empty()) {
        return failure({file, {}, "it has no levels"});
    }
    return input.level ? input.project.levels.find(*input.level) : &input.project.levels[0];
}

Result<> printResult(std::string_view text) {
    if (!(std::cout << text << std::flush)) {
        return failure({.cause = "standard output cannot be written"});
    }
    return {};
}

void reportError(const Error& error) {
    std::cerr << "tilestride: " << error.message() << '\n';
}

void reportWarnings(const Warnings& warnings) {
    for (const Error& warning : warnings) {
        std::cerr << "tilestride: warning: " << warning.message() << '\n';
    }
}

} // namespace tilestride::app
