#include "app/commands/export_command.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/formats/formats.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/project/export/clip_export.h"
#include "ui/project/files/run_write.h"

namespace tilestride::app {
namespace {

enum class ExportKind { Project, Gif, Sheet };

ExportKind exportKind(const ExportArguments& arguments) {
    const std::string format = lowercased(arguments.format);
    const std::string ending =
        format.empty() ? lowercased(toUtf8(arguments.output.extension())) : "";
    if (format == "gif" || ending == ".gif") {
        return ExportKind::Gif;
    }
    return format == "sheet" || ending == ".png" ? ExportKind::Sheet : ExportKind::Project;
}

/// Why the options do not suit the format; null if they do. Clips have no `writer`.
const char* misplacedOption(const ExportArguments& arguments, ExportKind kind,
                            const Format* writer) {
    if ((arguments.encoding || arguments.keepExternal) &&
        !(writer && writer->holds == Holds::TiledMap)) {
        return "--encoding and --keep-external need a Tiled map";
    }
    if ((arguments.gatherImages || arguments.extrude > 0) && !(writer && writer->shipsImages())) {
        return "--gather-images and --extrude need game JSON or a Tiled map";
    }
    if (kind != ExportKind::Sheet && arguments.padding) {
        return "--padding needs --format sheet";
    }
    if (kind == ExportKind::Project) {
        const bool misplaced = !arguments.clips.empty() || arguments.scale;
        return misplaced ? "--clip and --scale need a GIF or --format sheet" : nullptr;
    }
    return arguments.level ? "--level does not apply to clips; `render` draws a level" : nullptr;
}

Result<ui::ClipExport> clipOptions(const Project& project, const ExportArguments& arguments,
                                   ExportKind kind) {
    ui::ClipExport options;
    options.scale = arguments.scale.value_or(options.scale);
    options.padding = arguments.padding.value_or(options.padding);
    for (const std::string& nameOrNumber : arguments.clips) {
        const auto clip = clipCalled(project, nameOrNumber, arguments.input);
        if (!clip) {
            return failure(clip.error());
        }
        if (std::ranges::count(options.clips, *clip) == 0) {
            options.clips.push_back(*clip);
        }
    }
    if (!options.clips.empty()) {
        return options;
    }
    if (project.clips.empty()) {
        return failure({arguments.input, {}, "it has no clips"});
    }
    if (kind == ExportKind::Gif && project.clips.size() > 1) {
        return failure(
            {arguments.input, {}, "a GIF needs --clip; it has " + describeClips(project)});
    }
    std::ranges::transform(project.clips, std::back_inserter(options.clips), &Clip::id);
    return options;
}

/// `stamps` are of IN, from before it was read.
Output outputOf(const CommandInput& input, const ExportArguments& arguments, const Format* writer,
                const FileStamps& stamps) {
    const bool isWhole =
        input.project.unread.empty() && (!input.level || input.project.levels.size() == 1);
    if (isWhole && isSameFile(arguments.input, arguments.output) &&
        readerFor(arguments.input) == writer) {
        WriteGuard inPlace(ui::userWriteLog(), arguments.input);
        inPlace.allow(arguments.input);
        inPlace.trust(stamps);
        return {arguments.input, std::move(inPlace)};
    }
    WriteGuard guard = guardOf(arguments.input, input);
    if (arguments.force) {
        guard.allowAll();
    } else if (!isProjectFile(arguments.output) && !(writer && writer->holds == Holds::Project)) {
        guard.allow(arguments.output);
    }
    return {arguments.output, std::move(guard)};
}

Result<> exportClips(const Project& project, const ExportArguments& arguments, ExportKind kind,
                     const Output& output) {
    return clipOptions(project, arguments, kind).and_then([&](const ui::ClipExport& options) {
        ui::ImageCache images;
        return (kind == ExportKind::Gif ? ui::exportGif : ui::exportSheet)(project, images, options,
                                                                           output);
    });
}

Result<> exportProject(CommandInput input, const ExportArguments& arguments, const Output& output) {
    // These were reported when it was opened.
    input.project.unread.clear();
    const ExportOptions options{.format = arguments.format,
                                .level = input.level,
                                .encoding = arguments.encoding.value_or(CellEncoding::Csv),
                                .keepExternal = arguments.keepExternal,
                                .gatherImages = arguments.gatherImages,
                                .extrude = arguments.extrude};
    return exportFile(input.project, output, options).map(reportWarnings);
}

} // namespace

Outcome runExport(const ExportArguments& arguments) {
    const ExportKind kind = exportKind(arguments);
    const Result<const Format*> writer =
        kind == ExportKind::Project ? writerFor(arguments.output, arguments.format) : nullptr;
    if (!writer) {
        return failure(writer.error());
    }
    if (const char* cause = misplacedOption(arguments, kind, *writer)) {
        return failure({arguments.output, {}, cause});
    }
    const FileStamps stamps(arguments.input);
    return openInput(arguments)
        .and_then([&](const CommandInput& input) {
            const Output output = outputOf(input, arguments, *writer, stamps);
            return *writer ? exportProject(input, arguments, output)
                           : exportClips(input.project, arguments, kind, output);
        })
        .map_error([](Error error) {
            error.cause += error.inTheWay.empty() ? "" : "; --force goes ahead";
            return error;
        })
        .map([] { return ExitStatus::Fine; });
}

} // namespace tilestride::app
