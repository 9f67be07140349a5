#include "tests/fuzz/targets/packed_files.h"
#include "tests/fuzz/targets/seeds.h"
#include "tests/support/aseprite_writer.h"

namespace tilestride::fuzz {

std::vector<std::string> asepriteSeeds() {
    using namespace test::ase;
    const std::string pixels = rgba({{255, 0, 0}, {0, 0, 255, 128}, {}, {1, 2, 3}});
    const std::string slice =
        chunk(0x2022, longs({1, 3, 0}) + text("body") + longs({0, 1, 2, 3, 4, 1, 1, 1, 1, 2, 2}));
    const std::string grouped =
        file({.canvas = {3, 2}, .flags = 3},
             {{{layer(), layer({.type = 1, .opacity = 99}), layer({.depth = 1, .blend = 12}),
                cel({}, 0, words({2, 2}) + pixels), row({2, {-1, 1}, 200, 1}, 4, pixels)}},
              {{cel({0, {1, 0}}, 1, words({0}))}}});
    const std::string indexed =
        file({{2, 1}, 8, 1, 1},
             {{{layer({9}), chunk(0x11, words({1}) + bytes({0, 2, 63, 0, 0, 0, 0, 63})),
                row({}, 2, bytes({0, 1}))}},
              {{chunk(0x2019, longs({2, 0, 0, 0, 0}) + words({0}) + rgba({{1, 2, 3}}))}}});
    const std::string strip = compress(pixels + pixels, Compression::Zlib);
    const std::string tiled =
        file({{4, 2}}, {{{chunk(0x2023, longs({0, 6, 2}) + words({2, 2}) + zeros(16) +
                                            text("tiles") + longs({std::ssize(strip)}) + strip),
                          layer({.type = 2}),
                          cel({}, 3,
                              words({2, 1, 32}) + longs({0xff, 0x100, 0x200, 0x400}) + zeros(10) +
                                  compress(longs({0x201, 0x501}), Compression::Zlib))}}});
    std::vector<std::string> seeds;
    for (const std::string& sprite :
         {animation({10, 20, 30}, {{"walk", 0, 2, 3, 2}, {"idle", 1, 1}}, slice), grouped, indexed,
          tiled, file({.depth = 16}, {{{layer(), row({}, 1, bytes({9, 80}))}}})}) {
        seeds.push_back(packFiles({{"hero.ase", sprite}}));
    }
    return seeds;
}

std::vector<std::string> sheetSeeds() {
    const NamedFile picture{"hero.png", encodePng(Bitmap::blank({8, 4}))};
    const NamedFile fromAseprite{"hero.json", R"({"frames":{
"0":{"frame":{"x":0,"y":0,"w":4,"h":4},"sourceSize":{"w":4,"h":4},"duration":100},
"1":{"frame":{"x":4,"y":0,"w":3,"h":2},"spriteSourceSize":{"x":1,"y":1},
"sourceSize":{"w":4,"h":4},"duration":50}},"meta":{"image":"hero.png",
"frameTags":[{"name":"walk","from":0,"to":1,"direction":"pingpong","repeat":"2"}],
"slices":[{"name":"body","keys":[{"frame":0,"bounds":{"x":0,"y":0,"w":2,"h":2},
"pivot":{"x":1,"y":1}}]}]}})"};
    const NamedFile fromPacker{"hero.json", R"({"textures":[{"image":"hero.png","frames":[
{"filename":"a","frame":{"x":0,"y":0,"w":2,"h":4},"rotated":true,"anchor":{"x":0.5,"y":1}},
{"filename":"b","frame":{"x":4,"y":0,"w":4,"h":3}}]}],"animations":{"run":["a","b","a"]}})"};
    return {packFiles({fromAseprite, picture}), packFiles({fromPacker, picture})};
}

} // namespace tilestride::fuzz
