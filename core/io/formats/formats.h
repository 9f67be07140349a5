#pragma once

#include "core/io/formats/format_registry.h"

/// Opens and exports a file in whichever format it is.
namespace tilestride {

/// Those of the core. The editor adds the ones that need Qt to a copy.
const FormatRegistry& builtInFormats();

/// Stamps of all the project's files, or of `file` alone if its format can only be imported.
/// Another program's files are all known only from the `project` that was read from them.
FileStamps stampsOf(const std::filesystem::path& file, const Project& project = {});
/// Whether `file` is a sprite. A `.json` is looked into, since it may as well be a map or a game.
bool holdsSprite(const std::filesystem::path& file);

/// Missing images are not among its warnings: see `missingImages`.
Result<OpenedProject> readProject(const std::filesystem::path& file, const Progress& progress = {},
                                  const Project* previous = nullptr);
/// As `readProject`, and each image that is missing is a warning.
Result<OpenedProject> openFile(const std::filesystem::path& file);

/// The warnings list all that the export leaves out or changes. If it fails, every file is as it
/// was. It never replaces one of the project's images.
Result<Warnings> exportFile(const Project& project, Output output,
                            const ExportOptions& options = {},
                            const FormatRegistry& formats = builtInFormats());

} // namespace tilestride
