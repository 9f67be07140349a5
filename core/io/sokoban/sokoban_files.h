#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/output/export_options.h"
#include "core/io/output/output.h"

/// Sokoban collections, each as a project with a level for each board.
namespace tilestride {

/// The text of .xsb, .sok and .txt files. A bad board is left out; no board at all is an error.
Result<OpenedProject> readSokobanText(const std::filesystem::path& path);
/// The XML of .slc files, likewise.
Result<OpenedProject> readSlc(const std::filesystem::path& path);

/// Each level that cannot be written, such as a platformer level, is a warning.
Result<Warnings> writeXsb(const Project& project, Output& output, const ExportOptions&);
Result<Warnings> writeSok(const Project& project, Output& output, const ExportOptions&);

} // namespace tilestride
