#include "app/commands/render_command.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats/formats.h"
#include "core/io/output/output.h"
#include "core/io/sprite/sprite_files.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/canvas/render/level_image.h"
#include "ui/canvas/render/png_bytes.h"

#include <QGuiApplication>

#include <array>

namespace tilestride::app {
namespace {

/// Gives Qt its fonts, without a display, for as long as it lives.
class OffscreenApplication {
    std::array<std::string, 3> m_words{"tilestride", "-platform", "offscreen"};
    std::array<char*, 4> m_argv{m_words[0].data(), m_words[1].data(), m_words[2].data(), nullptr};
    int m_argc = 3;
    QGuiApplication m_application{m_argc, m_argv.data()};
};

/// Those that are missing were reported when the file was opened.
void reportUnreadableImages(const ui::ImageCache& images) {
    Warnings warnings = images.problems();
    std::erase_if(warnings, [](const Error& warning) {
        std::error_code ignored;
        return !std::filesystem::is_regular_file(warning.file, ignored);
    });
    reportWarnings(warnings);
}

Result<> writePng(QImage image, const std::filesystem::path& file, WriteGuard guard) {
    guard.allow(file);
    return Output(file, std::move(guard)).write(sourceOf(ui::pngBytes(std::move(image))));
}

Result<> writeFrame(const Bitmap& frame, const RenderArguments& arguments,
                    const WriteGuard& guard) {
    const double side = std::max(frame.size.width, frame.size.height);
    const double scale =
        arguments.size ? std::min(arguments.scale, *arguments.size / side) : arguments.scale;
    if (side * scale > limits::imageSide) {
        return failure({arguments.input,
                        {},
                        "at that scale the picture would be more than " +
                            std::to_string(limits::imageSide) + " pixels a side"});
    }
    const QImage image(reinterpret_cast<const uchar*>(frame.pixels.data()), frame.size.width,
                       frame.size.height, QImage::Format_RGBA8888);
    return writePng(image.scaled((image.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation),
                    arguments.output, guard);
}

Result<> renderFrame(const Sprite& sprite, const RenderArguments& arguments) {
    reportWarnings(sprite.warnings);
    const auto index = static_cast<std::size_t>(arguments.frame.value_or(0));
    if (index >= sprite.frames.size()) {
        return failure({arguments.input,
                        {},
                        "there is no frame " + std::to_string(index) + "; its frames are 0 to " +
                            std::to_string(sprite.frames.size() - 1)});
    }
    const WriteGuard guard = guardOf(arguments.input, {.sources = {sprite.packedImage}});
    return sprite.draw(index).and_then(
        [&](const Bitmap& frame) { return writeFrame(frame, arguments, guard); });
}

Result<> renderToFile(const CommandInput& input, const Level& level,
                      const RenderArguments& arguments) {
    const Project& project = input.project;
    std::optional<OffscreenApplication> application;
    if (!arguments.noObjects && ui::needsFonts(project, level)) {
        application.emplace();
    }
    ui::ImageCache images;
    auto image =
        ui::levelImage(project, level, images,
                       {arguments.scale, arguments.size,
                        std::chrono::milliseconds(arguments.milliseconds), !arguments.noObjects});
    if (!image) {
        return failure({arguments.input, {}, image.error().cause});
    }
    reportUnreadableImages(images);
    return writePng(std::move(*image), arguments.output, guardOf(arguments.input, input));
}

} // namespace

Outcome runRender(const RenderArguments& arguments) {
    if (!equalsIgnoringCase(toUtf8(arguments.output.extension()), ".png")) {
        return failure({arguments.output, {}, "the picture's name must end in .png"});
    }
    if (holdsSprite(arguments.input)) {
        return readSprite(arguments.input)
            .and_then([&](const Sprite& sprite) { return renderFrame(sprite, arguments); })
            .map([] { return ExitStatus::Fine; });
    }
    if (arguments.frame) {
        return failure(
            {arguments.input, {}, "--frame is for sprite files; for a level, use --time"});
    }
    return openInput(arguments)
        .and_then([&](const CommandInput& input) {
            return oneLevel(input, arguments.input).and_then([&](const Level* level) {
                return renderToFile(input, *level, arguments);
            });
        })
        .map([] { return ExitStatus::Fine; });
}

} // namespace tilestride::app
