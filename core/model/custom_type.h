#pragma once

#include "core/model/foreign.h"
#include "core/model/value.h"

namespace tilestride {

struct EnumType {
    std::string name;
    std::vector<std::string> choices;
    /// Whether several choices can hold at once.
    bool flags = false;
    Foreign foreign;

    friend bool operator==(const EnumType&, const EnumType&) = default;
};

struct ClassType {
    std::string name;
    /// Each with its default.
    Properties members;
    Foreign foreign;
    /// In the editor, of the shapes of this class that have no colour of their own.
    std::optional<Color> color;

    friend bool operator==(const ClassType&, const ClassType&) = default;
};

} // namespace tilestride
