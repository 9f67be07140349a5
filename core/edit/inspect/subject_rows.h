#pragma once

#include "core/edit/inspect/row.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// Reads the size of an image file; empty if it cannot.
using ImageMeasure = std::function<Size(const std::filesystem::path&)>;

/// How many things the subject stands for at present.
std::size_t countOf(const Workspace& workspace, Subject subject);
/// The workspace's subject or, if that stands for nothing, the nearest that holds it.
Subject shownSubject(const Workspace& workspace);
/// The rows of the shown subject.
std::vector<Row> subjectRows(const Workspace& workspace, const ImageMeasure& measure);

} // namespace tilestride
