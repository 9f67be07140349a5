#include "app/commands/command.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/formats/formats.h"
#include "core/io/output/picture_files.h"
#include "core/io/sprite/sprite_files.h"
#include "ui/art/images/image_files.h"
#include "ui/project/files/run_write.h"

#include <fmt/core.h>

#include <iostream>

namespace tilestride::app {
namespace {

template <class Item>
std::string describeItems(const Collection<Item>& items) {
    constexpr std::size_t mostListed = 10;
    std::string list;
    for (std::size_t i = 0; i < std::min(items.size(), mostListed); ++i) {
        list += fmt::format("{}{} \"{}\"", i == 0 ? "" : ", ", i + 1, items[i].name);
    }
    if (items.size() > mostListed) {
        list += fmt::format(" and {} more", items.size() - mostListed);
    }
    return list.empty() ? "none" : list;
}

template <class Item>
Result<decltype(Item::id)> itemCalled(const Collection<Item>& items, std::string_view noun,
                                      const std::string& nameOrNumber,
                                      const std::filesystem::path& file) {
    const auto named = std::ranges::find(items, nameOrNumber, &Item::name);
    if (named != items.end()) {
        return named->id;
    }
    const auto number = parseInteger<std::size_t>(nameOrNumber);
    if (number && *number >= 1 && *number <= items.size()) {
        return items[*number - 1].id;
    }
    return failure({file,
                    {},
                    fmt::format("there is no {} \"{}\"; it has {}", noun, nameOrNumber,
                                describeItems(items))});
}

} // namespace

Result<CommandInput> openInput(const InputArguments& arguments) {
    auto opened = openFile(arguments.input);
    if (!opened) {
        return failure(opened.error());
    }
    if (Project& project = opened->project; builtInFormats().storageOf(arguments.input) &&
                                            project.levels.empty() && project.unread.empty()) {
        project.unread.push_back({arguments.input, {}, "its levels are missing"});
    }
    if (Warnings unread = opened->project.unread; !unread.empty() && !arguments.skipUnreadable) {
        Error last = unread.back();
        unread.pop_back();
        std::ranges::for_each(unread, reportError);
        last.cause += "; --skip-unreadable goes on without what cannot be read";
        return failure(std::move(last));
    }
    reportWarnings(opened->warnings);
    CommandInput input{std::move(opened->project), {}, std::move(opened->sources)};
    reportWarnings(followSpriteFiles(input.project));
    recordImageSizes(input.project, ui::sizesOnDisk(imagePathsOf(input.project)));
    if (arguments.level) {
        const auto level =
            itemCalled(input.project.levels, "level", *arguments.level, arguments.input);
        if (!level) {
            return failure(level.error());
        }
        input.level = *level;
    }
    return input;
}

WriteGuard guardOf(const std::filesystem::path& file, const CommandInput& input) {
    WriteGuard guard(ui::userWriteLog(), file);
    guard.protect(mainFileOf(file));
    for (const std::filesystem::path& source : input.sources) {
        guard.protect(source);
    }
    protectPictures(input.project, guard);
    return guard;
}

Result<const Level*> oneLevel(const CommandInput& input, const std::filesystem::path& file) {
    if (input.project.levels.empty()) {
        return failure({file, {}, "it has no levels"});
    }
    return input.level ? input.project.levels.find(*input.level) : &input.project.levels[0];
}

Result<ClipId> clipCalled(const Project& project, const std::string& nameOrNumber,
                          const std::filesystem::path& file) {
    return itemCalled(project.clips, "clip", nameOrNumber, file);
}

std::string describeClips(const Project& project) {
    return describeItems(project.clips);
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
