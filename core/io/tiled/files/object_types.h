#pragma once

#include "core/base/result.h"
#include "core/model/custom_type.h"

namespace tilestride::tiled {

/// The classes of objects and tiles that Tiled kept in a file of their own before 1.9, in XML or
/// JSON. Throws `ReadError`.
std::vector<ClassType> readObjectTypes(const std::filesystem::path& file, Warnings& warnings);

} // namespace tilestride::tiled
