#pragma once

#include "core/io/json/json.h"

#include <span>

namespace tilestride {

enum class ProjectFileKind { Main, Level, Prefab };

/// Rewrites the JSON of one file as the next format spells it. It may throw a `ReadError`.
using Migration = void (*)(Json& file, ProjectFileKind kind);

/// The first leads from format 1 to 2, the second from 2 to 3, and so on.
std::span<const Migration> projectMigrations();
int newestFormat(std::span<const Migration> steps = projectMigrations());

/// Brings a file from the format that it names to the newest. Throws a `ReadError` for a later one.
void migrate(Json& file, ProjectFileKind kind,
             std::span<const Migration> steps = projectMigrations());

} // namespace tilestride
