#pragma once

#include "core/io/shipping/generated_pictures.h"
#include "core/model/project_images.h"

namespace tilestride {

struct PictureFile {
    std::filesystem::path path;
    std::string bytes;
};

struct PicturePlan {
    /// The export. Pictures are named after it, so that they replace only those of its last run.
    std::filesystem::path output;
    /// All go into one folder. Otherwise only those that a game cannot load get a file.
    bool gather = false;
    /// No picture takes the place of one of these.
    ImagePaths sources;
};

/// The project's image files, and the pictures that its sheet JSON cuts frames from.
ImagePaths pictureSourcesOf(const Project& project);

/// Points the project's images to the files that are returned, and writes nothing. An image that is
/// missing keeps its path.
Result<std::vector<PictureFile>> placePictures(Project& project, const GeneratedPictures& pictures,
                                               const PicturePlan& plan);

/// The files take their places only if `writeExport` succeeds.
Result<Warnings> writeWithPictures(const std::vector<PictureFile>& files, const PicturePlan& plan,
                                   const std::function<Result<Warnings>()>& writeExport);

} // namespace tilestride
