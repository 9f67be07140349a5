#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A way from one level to another, in the pixels of their world.
struct LevelLink {
    LevelId from;
    LevelId to;
    Vec2 start;
    Vec2 end;

    friend bool operator==(const LevelLink&, const LevelLink&) = default;
};

/// The doors of a world, and the objects whose properties name another of its levels, or an object
/// in one.
std::vector<LevelLink> levelLinks(const Project& project, std::string_view world);

} // namespace tilestride
