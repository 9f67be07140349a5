#pragma once

#include "core/model/value.h"

#include <functional>

/// Many changes at once, where each `Properties::set` or `remove` would move all that sort after
/// it.
namespace tilestride {

/// Of several with one name, the last counts.
Properties propertiesFrom(std::vector<Property> list);
void setEach(Properties& properties, std::vector<Property> list);
Properties withoutThose(const Properties& properties,
                        const std::function<bool(const Property&)>& isUnwanted);

} // namespace tilestride
