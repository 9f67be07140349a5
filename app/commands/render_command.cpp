#include "app/commands/render_command.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "ui/render/image_cache.h"
#include "ui/render/level_image.h"

#include <QBuffer>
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

Result<> renderToFile(const Project& project, const Level& level,
                      const RenderArguments& arguments) {
    std::optional<OffscreenApplication> application;
    if (!arguments.noObjects && ui::needsFonts(project, level)) {
        application.emplace();
    }
    ui::ImageCache images;
    const auto image =
        ui::levelImage(project, level, images,
                       {arguments.scale, arguments.size,
                        std::chrono::milliseconds(arguments.milliseconds), !arguments.noObjects});
    if (!image) {
        return failure({arguments.input, {}, image.error().cause});
    }
    reportUnreadableImages(images);

    QBuffer png;
    if (!image->save(&png, "PNG")) {
        return failure({arguments.output, {}, "the picture cannot be encoded as PNG"});
    }
    const QByteArray& bytes = png.data();
    return writeFileAtomically(arguments.output, std::string_view(bytes.begin(), bytes.end()));
}

} // namespace

Outcome runRender(const RenderArguments& arguments) {
    if (!equalsIgnoringCase(toUtf8(arguments.output.extension()), ".png")) {
        return failure({arguments.output, {}, "the picture's name must end in .png"});
    }
    return openInput(arguments)
        .and_then([&](const CommandInput& input) {
            return oneLevel(input, arguments.input).and_then([&](const Level* level) {
                return renderToFile(input.project, *level, arguments);
            });
        })
        .map([] { return ExitStatus::Fine; });
}

} // namespace tilestride::app
