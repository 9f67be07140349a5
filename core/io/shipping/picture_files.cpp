#include "core/io/shipping/picture_files.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_names.h"
#include "core/io/file/file_paths.h"
#include "core/io/sprite/sprite_files.h"

#include <fmt/core.h>

#include <algorithm>

namespace tilestride {
namespace {

class PicturePlacer {
public:
    PicturePlacer(const GeneratedPictures& pictures, const PicturePlan& plan)
        : m_pictures(pictures), m_plan(plan), m_folder(folderOf(plan.output)) {
        const std::string stem = portableFileName(toUtf8(plan.output.stem()));
        if (plan.gather) {
            m_folder /= pathFromUtf8(stem + "-images");
        } else {
            m_prefix = stem + '-';
        }
        claim(plan.output);
        for (const std::filesystem::path& source : plan.sources) {
            claim(source);
        }
    }

    Result<ImageRef> place(const ImageRef& image) {
        const Key key(image.path, image.colorKey ? image.colorKey->toString() : "", image.frames);
        auto known = m_placed.find(key);
        if (known == m_placed.end()) {
            known = m_placed.emplace(key, placeAnew(image)).first;
        }
        return known->second.map([&](const auto& placed) { return placed.value_or(image); });
    }

    std::vector<PictureFile> takeFiles() { return std::move(m_files); }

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
            (m_plan.gather && image.colorKey)) {
            return m_pictures.pixelsOf(image).map([&](const Bitmap& bitmap) {
                return std::optional(ImageRef{add(image, ".png", encodePng(bitmap)), bitmap.size});
            });
        }
        if (!m_plan.gather || isSameFile(folderOf(image.path), m_folder)) {
            return std::nullopt;
        }
        return readFile(image.path).map([&](std::string bytes) {
            const std::string ending = lowercased(toUtf8(image.path.extension()));
            return std::optional(ImageRef{add(image, ending, std::move(bytes)), image.size});
        });
    }

    std::filesystem::path add(const ImageRef& image, std::string_view ending, std::string bytes) {
        if (const auto same = std::ranges::find(m_files, bytes, &PictureFile::bytes);
            same != m_files.end()) {
            return same->path;
        }
        const std::string stem = m_prefix + portableFileName(toUtf8(image.path.stem()));
        std::filesystem::path path = m_folder / pathFromUtf8(stem + std::string(ending));
        for (int number = 2; !claim(path); ++number) {
            path.replace_filename(pathFromUtf8(fmt::format("{}-{}{}", stem, number, ending)));
        }
        m_files.push_back({path, std::move(bytes)});
        return path;
    }

    /// False if it was taken, also through a link or on a system that ignores letter case.
    bool claim(const std::filesystem::path& path) {
        std::error_code code;
        const auto real = std::filesystem::weakly_canonical(folderOf(path) / path.filename(), code);
        return m_taken.insert(lowercased(toUtf8(code ? path : real))).second;
    }

    const GeneratedPictures& m_pictures;
    const PicturePlan& m_plan;
    std::filesystem::path m_folder;
    std::string m_prefix;
    std::set<std::string> m_taken;
    std::map<Key, Placed> m_placed;
    std::vector<PictureFile> m_files;
};

} // namespace

ImagePaths pictureSourcesOf(const Project& project) {
    ImagePaths sources;
    for (const std::filesystem::path& image : imagePathsOf(project)) {
        sources.insert(image);
        if (!isSpriteFile(image)) {
            continue;
        }
        if (const auto sprite = readSprite(image); sprite && !sprite->packedImage.empty()) {
            sources.insert(sprite->packedImage);
        }
    }
    return sources;
}

Result<std::vector<PictureFile>> placePictures(Project& project, const GeneratedPictures& pictures,
                                               const PicturePlan& plan) {
    PicturePlacer placer(pictures, plan);
    Result<> result;
    editEachImage(project, [&](ImageRef& image) {
        if (result) {
            result = placer.place(image).map([&](const ImageRef& placed) { image = placed; });
        }
    });
    return result.map([&] { return placer.takeFiles(); });
}

Result<Warnings> writeWithPictures(const std::vector<PictureFile>& files, const PicturePlan& plan,
                                   const std::function<Result<Warnings>()>& writeExport) {
    if (files.empty()) {
        return writeExport();
    }
    const std::filesystem::path folder = files.front().path.parent_path();
    std::error_code ignored; // Staging says why a folder cannot be written.
    const bool madeFolder = plan.gather && std::filesystem::create_directory(folder, ignored);

    std::vector<FileContent> contents;
    contents.reserve(files.size());
    for (const PictureFile& file : files) {
        contents.push_back({file.path, file.bytes});
    }
    Warnings warnings;
    const Result<> result = writeFilesTogether(contents, [&] {
        return writeExport().map([&](Warnings given) { warnings = std::move(given); });
    });
    if (!result && madeFolder) {
        std::filesystem::remove(folder, ignored);
    }
    return result.map([&] { return warnings; });
}

} // namespace tilestride
