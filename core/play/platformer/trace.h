#pragma once

#include <string>
#include <string_view>

namespace tilestride {

struct World;

inline constexpr std::string_view traceHeading = "tick,state,x,y\n";
/// The line of a trace for the tick that has just been played.
std::string traceRow(const World& world);

} // namespace tilestride
