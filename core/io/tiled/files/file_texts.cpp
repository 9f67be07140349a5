#include "core/io/tiled/files/file_texts.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/tiled/tmj/writing/tmj_writer.h"
#include "core/io/tiled/tmx/tmx_writer.h"

namespace tilestride::tiled {

Syntax syntaxOf(const std::filesystem::path& file, std::string_view bytes) {
    // Far enough for any byte-order mark and blank lines.
    const std::string_view start = bytes.substr(0, 4096);
    if (const auto first = start.find_first_of("<{"); first != std::string_view::npos) {
        return start[first] == '{' ? Syntax::Json : Syntax::Xml;
    }
    const std::string ending = lowercased(toUtf8(file.extension()));
    return ending.ends_with('j') || ending == ".json" ? Syntax::Json : Syntax::Xml;
}

std::string textOf(const Map& map, const std::filesystem::path& file, Syntax syntax) {
    return wholeText([&](const TextSink& sink) {
        (syntax == Syntax::Json ? tmj::streamTmj : tmx::streamTmx)(map, folderOf(file), sink);
    });
}

std::string textOf(const Tileset& tileset, const std::filesystem::path& file, Syntax syntax) {
    return (syntax == Syntax::Json ? tmj::tsjText : tmx::tsxText)(tileset, folderOf(file));
}

std::string textOf(const Template& pattern, const std::filesystem::path& file, Syntax syntax) {
    return (syntax == Syntax::Json ? tmj::tjText : tmx::txText)(pattern, folderOf(file));
}

} // namespace tilestride::tiled
