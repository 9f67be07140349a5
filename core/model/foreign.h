#pragma once

#include <functional>
#include <map>
#include <string>

namespace tilestride {

/// What a file said that the model has no place for, kept as text so that it can be written back.
/// Each key starts with the format that owns it, as in `tiled.id`.
using Foreign = std::map<std::string, std::string, std::less<>>;

} // namespace tilestride
