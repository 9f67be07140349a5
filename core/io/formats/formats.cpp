#include "core/io/formats/formats.h"

#include "core/base/text.h"
#include "core/io/formats/missing_images.h"
#include "core/io/game/game_json.h"
#include "core/io/native/project_files.h"
#include "core/io/sokoban/sokoban_files.h"
#include "core/io/tiled/tiled_files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilestride {
namespace {

using Formats = std::vector<const Format*>;

/// For a format that holds all it is given, and so has nothing to warn of.
template <auto Write>
Result<Warnings> withoutWarnings(const Project& project, const std::filesystem::path& file) {
    return Write(project, file).map([] { return Warnings{}; });
}

Formats formatsWith(auto Format::* function) {
    Formats found;
    for (const Format& format : allFormats()) {
        if (format.*function) {
            found.push_back(&format);
        }
    }
    return found;
}

Result<const Format*> byEnding(const Formats& formats, const std::filesystem::path& file,
                               std::string_view verb) {
    std::vector<std::string_view> endings;
    for (const Format* format : formats) {
        if (format->matches(file)) {
            return format;
        }
        endings.insert(endings.end(), format->endings.begin(), format->endings.end());
    }
    return failure({file,
                    {},
                    fmt::format("Tilestride cannot {0} this kind of file; it can {0} {1}", verb,
                                fmt::join(endings, ", "))});
}

Result<const Format*> writerNamed(const std::string& name, const std::filesystem::path& file) {
    std::vector<std::string_view> names;
    for (const Format* format : writableFormats()) {
        if (equalsIgnoringCase(format->name, name)) {
            return format;
        }
        names.push_back(format->name);
    }
    return failure({file,
                    {},
                    fmt::format("Tilestride cannot write the format \"{}\"; it can write {}", name,
                                fmt::join(names, ", "))});
}

} // namespace

bool Format::matches(const std::filesystem::path& file) const {
    const std::string fileName = lowercased(toUtf8(file.filename()));
    return std::ranges::any_of(endings, [&](auto ending) { return fileName.ends_with(ending); });
}

std::span<const Format> allFormats() {
    static const std::vector<Format> formats{
        {"stride",
         translatable("Tilestride project"),
         {".stride"},
         loadProject,
         withoutWarnings<saveProject>},
        {"json",
         translatable("Game JSON"),
         {".json"},
         readGameJson,
         withoutWarnings<writeGameJson>},
        {"tmx", translatable("Tiled map"), {".tmx"}, readTmx, nullptr},
        {"xsb", translatable("Sokoban levels"), {".xsb"}, readSokobanText, writeXsb},
        {"sok", translatable("Sokoban collection"), {".sok"}, readSokobanText, writeSok},
        {"txt", translatable("Sokoban levels in plain text"), {".txt"}, readSokobanText, nullptr},
        {"slc", translatable("Sokoban collection in XML"), {".slc"}, readSlc, nullptr},
    };
    return formats;
}

std::vector<const Format*> readableFormats() {
    return formatsWith(&Format::read);
}

std::vector<const Format*> writableFormats() {
    return formatsWith(&Format::write);
}

bool isProjectFile(const std::filesystem::path& file) {
    return std::ranges::find(allFormats(), &loadProject, &Format::read)->matches(file);
}

Result<OpenedProject> openFile(const std::filesystem::path& file) {
    auto opened = byEnding(readableFormats(), file, "open").and_then([&](const Format* format) {
        return format->read(file);
    });
    if (opened) {
        std::ranges::move(missingImages(opened->project), std::back_inserter(opened->warnings));
    }
    return opened;
}

Result<Warnings> exportFile(const Project& project, const std::filesystem::path& file,
                            const ExportOptions& options) {
    Project chosen = project;
    if (options.level) {
        chosen.levels.removeIf([&](const Level& level) { return level.id != *options.level; });
        if (chosen.levels.empty()) {
            return failure({file, {}, "the level to export is not in the project"});
        }
    }
    const auto writer = options.format.empty() ? byEnding(writableFormats(), file, "write")
                                               : writerNamed(options.format, file);
    return writer.and_then([&](const Format* format) { return format->write(chosen, file); });
}

} // namespace tilestride
