#pragma once

#include "core/base/text.h"
#include "core/io/output/export_options.h"
#include "core/io/output/generated_pictures.h"
#include "core/io/output/output.h"
#include "core/model/project_images.h"

namespace tilestride {

inline const FormatOption gatherImagesOption{
    .name = "gather-images",
    .label = translatable("&Gather images into one folder"),
    .help = translatable("Copy every image into NAME-images beside the file, ready to ship")};
inline const FormatOption extrudeOption{
    .name = "extrude",
    .label = translatable("E&xtrude tiles"),
    .help = translatable("Repeat each tile's edges outwards, against seams in a scaled game"),
    .kind = FormatOption::Kind::Number,
    .most = 16,
    .placeholder = "PX",
    .suffix = translatable(" px"),
    .zeroLabel = translatable("No")};

/// The project's image files, and the pictures that its sheet JSON cuts frames from.
void protectPictures(const Project& project, WriteGuard& guard);

/// Makes the project's pictures such as a game can load, by the two options above: gives `output` a
/// side file for each that needs one, and points the project to them. They are named after the
/// export, and pass over a name that is not free, with a warning. A missing image keeps its path.
Result<> shipPictures(Project& project, GeneratedPictures& pictures, const ExportOptions& options,
                      Output& output, Warnings& warnings);

} // namespace tilestride
