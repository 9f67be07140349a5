#include "core/io/output/picture_files.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_names.h"
#include "core/io/file/file_paths.h"
#include "core/io/output/extrusion.h"
#include "core/io/output/missing_images.h"
#include "core/io/sprite/sprite_files.h"

#include <fmt/core.h>

#include <algorithm>

namespace tilestride {
namespace {

class PicturePlacer {
public:
    PicturePlacer(const GeneratedPictures& pictures, bool gather, Output& output,
                  Warnings& warnings)
        : m_pictures(pictures),
          m_gather(gather),
          m_output(output),
          m_warnings(warnings),
          m_folder(folderOf(output.file())) {
        const std::string stem = portableFileName(toUtf8(output.file().stem()));
        if (gather) {
            m_folder /= pathFromUtf8(stem + "-images");
        } else {
            m_prefix = stem + '-';
        }
        claim(output.file());
    }

    Result<ImageRef> place(const ImageRef& image) {
        const Key key(image.path, image.colorKey ? image.colorKey->toString() : "", image.frames);
        auto known = m_placed.find(key);
        if (known == m_placed.end()) {
            known = m_placed.emplace(key, placeAnew(image)).first;
        }
        return known->second.map([&](const auto& placed) { return placed.value_or(image); });
    }

private:
    /// An image's path, colour key and frames.
    using Key = std::tuple<std::filesystem::path, std::string, FrameArrangement>;
    /// Nothing for an image that stays as it is.
    using Placed = Result<std::optional<ImageRef>>;

    Placed placeAnew(const ImageRef& image) {
        if (!m_pictures.canFind(image)) {
            return std::nullopt;
        }
        // Games know nothing of colour keys.
        if (m_pictures.find(image.path) || isSpriteFile(image.path) ||
            (m_gather && image.colorKey)) {
            return m_pictures.pixelsOf(image).map([&](const Bitmap& bitmap) {
                return std::optional(ImageRef{add(image, ".png", encodePng(bitmap)), bitmap.size});
            });
        }
        if (!m_gather || isSameFile(folderOf(image.path), m_folder)) {
            return std::nullopt;
        }
        return readFile(image.path).map([&](std::string bytes) {
            const std::string ending = lowercased(toUtf8(image.path.extension()));
            return std::optional(ImageRef{add(image, ending, std::move(bytes)), image.size});
        });
    }

    std::filesystem::path add(const ImageRef& image, std::string_view ending, std::string bytes) {
        std::filesystem::path& path = m_byContent[bytes];
        if (!path.empty()) {
            return path;
        }
        const std::string stem = m_prefix + portableFileName(toUtf8(image.path.stem()));
        path = m_folder / pathFromUtf8(stem + std::string(ending));
        std::filesystem::path passedOver;
        for (int number = 2;; ++number) {
            if (claim(path) && !m_output.guard().isSource(path)) {
                if (m_output.hasRoomFor(path, bytes)) {
                    break;
                }
                passedOver = passedOver.empty() ? path : passedOver;
            }
            path.replace_filename(pathFromUtf8(fmt::format("{}-{}{}", stem, number, ending)));
        }
        if (!passedOver.empty()) {
            m_warnings.push_back(
                {passedOver,
                 {},
                 fmt::format("this export did not write it, or it has changed since; it is kept, "
                             "and the export uses {}",
                             toUtf8(path.filename()))});
        }
        m_output.addSideFile(path, std::move(bytes));
        return path;
    }

    /// False if it was taken, also through a link or on a system that ignores letter case.
    bool claim(const std::filesystem::path& path) {
        return m_taken.insert(lowercased(toUtf8(realPath(path)))).second;
    }

    const GeneratedPictures& m_pictures;
    bool m_gather;
    Output& m_output;
    Warnings& m_warnings;
    std::filesystem::path m_folder;
    std::string m_prefix;
    std::set<std::string> m_taken;
    std::map<Key, Placed> m_placed;
    std::map<std::string, std::filesystem::path> m_byContent;
};

} // namespace

void protectPictures(const Project& project, WriteGuard& guard) {
    for (const std::filesystem::path& image : imagePathsOf(project)) {
        guard.protect(image);
        if (!isSpriteFile(image)) {
            continue;
        }
        if (const auto sprite = readSprite(image)) {
            guard.protect(sprite->packedImage);
        }
    }
}

Result<> shipPictures(Project& project, GeneratedPictures& pictures, const ExportOptions& options,
                      Output& output, Warnings& warnings) {
    const bool gather = options.isOn(gatherImagesOption);
    const int extrusion = options.valueOf(extrudeOption);
    for (Error& missing : gather || extrusion > 0 ? missingImages(project) : Warnings()) {
        if (!pictures.find(missing.file)) {
            missing.cause += ", and is not shipped";
            warnings.push_back(std::move(missing));
        }
    }
    Result<> result = extrusion > 0 ? extrudeAtlases(project, extrusion, pictures) : Result<>();
    PicturePlacer placer(pictures, gather, output, warnings);
    editEachImage(project, [&](ImageRef& image) {
        if (result) {
            result = placer.place(image).map([&](const ImageRef& placed) { image = placed; });
        }
    });
    return result;
}

} // namespace tilestride
