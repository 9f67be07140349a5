#pragma once

#include "core/io/output/generated_pictures.h"
#include "core/io/output/output.h"
#include "core/model/project_images.h"

namespace tilestride {

/// The project's image files, and the pictures that its sheet JSON cuts frames from.
void protectPictures(const Project& project, WriteGuard& guard);

/// Gives `output` a side file for each image that a game cannot load, or with `gather` for every
/// image, and points the project to them. They are named after the export, and pass over a name
/// that is not free, with a warning. An image that is missing keeps its path.
Result<> placePictures(Project& project, const GeneratedPictures& pictures, bool gather,
                       Output& output, Warnings& warnings);

} // namespace tilestride
