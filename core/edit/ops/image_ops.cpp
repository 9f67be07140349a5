#include "core/edit/ops/image_ops.h"

#include "core/io/image/bitmap.h"

namespace tilestride {

void recordImageSizes(Project& project, const ImageSizes& sizes) {
    editEachImage(project, [&](ImageRef& image) {
        // `followFrames` measures the picture of a sprite that is arranged in a way of its own.
        const bool isArranged = image.frames != FrameArrangement{} && isSpriteFile(image.path);
        if (const auto found = sizes.find(image.path); found != sizes.end() && !isArranged) {
            image.size = found->second;
        }
    });
}

void relinkImages(Project& project, const ImageMoves& moves) {
    editEachImage(project, [&](ImageRef& image) {
        if (const auto found = moves.find(image.path); found != moves.end()) {
            image.path = found->second;
        }
    });
}

ImageMoves findMovedImages(const ImagePaths& missing, const std::filesystem::path& from,
                           const std::filesystem::path& to,
                           const std::function<bool(const std::filesystem::path&)>& exists) {
    ImageMoves moves{{from, to}};
    for (const std::filesystem::path& path : missing) {
        const std::filesystem::path relative = path.lexically_relative(from.parent_path());
        // The folders moved as they were, or else the files were gathered into one.
        for (const std::filesystem::path& tail : {relative, path.filename()}) {
            const std::filesystem::path guess = (to.parent_path() / tail).lexically_normal();
            if (guess != to && exists(guess)) {
                moves.try_emplace(path, guess);
            }
        }
    }
    return moves;
}

} // namespace tilestride
