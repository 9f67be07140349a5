#pragma once

#include "core/tools/objects/field_marks.h"
#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// A handle of a point property of the one selected entity.
struct FieldGrip {
    std::string field;
    /// Of its point, or the one that a new point gets.
    std::size_t index = 0;
    /// It lies halfway along the path, and pulls a new point out of it.
    bool isNew = false;
    Vec2 position;

    HandleOverlay overlay(bool active) const;
    friend bool operator==(const FieldGrip&, const FieldGrip&) = default;
};

std::vector<FieldGrip> fieldGrips(const Workspace& workspace);
std::optional<FieldGrip> fieldGripAt(const Workspace& workspace, const PointerEvent& pointer);

/// A drag moves the point. A double click takes it out of its list.
std::unique_ptr<Drag> pressFieldGrip(const ObjectTool::Setup& setup, const FieldGrip& grip,
                                     const PointerEvent& event);

} // namespace tilestride
