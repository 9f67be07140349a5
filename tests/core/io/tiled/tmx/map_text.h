#pragma once

#include "core/io/tiled/tmj/writing/tmj_writer.h"
#include "core/io/tiled/tmx/tmx_writer.h"

namespace tilestride::test {

inline std::string tmxText(const tiled::Map& map, const std::filesystem::path& folder) {
    return wholeText([&](const TextSink& sink) { tiled::tmx::streamTmx(map, folder, sink); });
}

inline std::string tmjText(const tiled::Map& map, const std::filesystem::path& folder) {
    return wholeText([&](const TextSink& sink) { tiled::tmj::streamTmj(map, folder, sink); });
}

} // namespace tilestride::test
