#pragma once

#include "core/io/in_place/stored_reading.h"

namespace tilestride::ldtk {

/// Reads an LDtk project, with the files of its levels if it keeps them apart. Throws `ReadError`.
StoredReading readProject(const ReadRequest& request);

} // namespace tilestride::ldtk
