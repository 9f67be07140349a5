#pragma once

#include "core/edit/inspect/subject_rows.h"

namespace tilestride {

/// Play settings are shown as they come out for the cells of `level`, if it is not null.
std::vector<Row> projectRows(const Project& project, const Level* level);
std::vector<Row> levelRows(const Project& project, const Level& level);
std::vector<Row> layerRows(const Project& project, const Level& level, const Layer& layer,
                           const ImageMeasure& measure);
/// Of one value of a value layer. None if the value has no meaning there.
std::vector<Row> valueRows(const Project& project, const Level& level, const Layer& layer,
                           std::uint32_t value);

} // namespace tilestride
