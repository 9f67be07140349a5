#pragma once

#include <cstddef>

/// Past these, input is refused before memory is spent on it.
namespace tilestride::limits {

inline constexpr int levelSide = 32'768;
/// How far from the origin a cell of an unbounded level may lie.
inline constexpr int cellCoordinate = 1 << 20;
inline constexpr int tileSide = 16'384;
inline constexpr int imageSide = 16'384;
inline constexpr double pixelCoordinate = 1e9;
inline constexpr int nesting = 128;
inline constexpr int milliseconds = 86'400'000;
inline constexpr std::size_t fileBytes = std::size_t{1} << 30;
/// The most distinct warnings that a reader or a writer reports. Reading continues past it.
inline constexpr std::size_t warnings = 1'000;

} // namespace tilestride::limits
