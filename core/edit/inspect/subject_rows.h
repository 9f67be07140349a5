#pragma once

#include "core/edit/inspect/row.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// Reads the size of an image file; empty if it cannot.
using ImageMeasure = std::function<Size(const std::filesystem::path&)>;

/// How many objects the inspector would show for `subject`.
std::size_t countOf(const Workspace& workspace, Subject subject);
/// The workspace's subject or, if that is empty, its container: the sheet, level or project.
Subject shownSubject(const Workspace& workspace);
/// The rows of the shown subject.
std::vector<Row> subjectRows(const Workspace& workspace, const ImageMeasure& measure);

} // namespace tilestride
