#pragma once

#include "core/edit/inspect/subject_rows.h"

namespace tilestride {

/// Play settings are shown as they come out for the cells of `level`, if it is not null.
std::vector<Row> projectRows(const Project& project, const Level* level);
std::vector<Row> levelRows(const Project& project, const Level& level);
std::vector<Row> layerRows(const Project& project, const Level& level, const Layer& layer,
                           const ImageMeasure& measure);
/// Rows for one value of a value layer. Empty if the layer does not define the value.
std::vector<Row> valueRows(const Project& project, const Level& level, const Layer& layer,
                           std::uint32_t value);

} // namespace tilestride
