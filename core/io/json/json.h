#pragma once

#include "core/io/file/text_stream.h"
#include "core/io/numbers/cell_source.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tilestride {

/// A JSON value that keeps the order of its members, says how it is laid out in lines, and holds
/// arrays of cells at four bytes each.
struct Json {
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;
    /// An array of unsigned 32-bit numbers.
    struct Words {
        std::vector<std::uint32_t> words;
        /// 0 for all on one line.
        std::size_t perLine = 0;
    };
    /// Like `Words`, but produced on demand, for arrays too large to keep in memory.
    struct LazyWords {
        CellSource source;
        std::size_t perLine = 0;
    };

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object, Words,
                 LazyWords>
        data;
    /// Otherwise each member or item has a line of its own.
    bool oneLine = false;

    static Json object();
    static Json integer(std::int64_t value);
    /// A whole one has no point, as other editors write it.
    static Json number(double value);
    static Json text(std::string_view value);

    template <class T>
    const T* as() const;

    /// These are for objects. `at` needs the member to be there.
    void add(std::string_view key, Json value);
    Json& at(std::string_view key);
    /// Of an array.
    Array& items();

    /// Appends a sentinel member, so that every real line ends in a comma and adding or removing
    /// one makes a one-line diff.
    void endTable();
    static constexpr std::string_view tableEnd = "end";
};

struct Json::Member {
    std::string key;
    Json value;
};

template <class T>
const T* Json::as() const {
    return std::get_if<T>(&data);
}

/// Throws a `ReadError` that names the line.
Json parseJson(std::string_view text);
/// The same, but the result keeps the text, and reads long arrays of words from it when asked.
Json parseJsonLazily(std::string text);
/// As a file holds it, with a final newline.
std::string printJson(const Json& json);
void streamJson(const Json& json, const TextSink& sink);
std::string printJsonLine(const Json& json);
/// With quotes. Bytes that are not UTF-8 are replaced.
std::string quotedJson(std::string_view text);

} // namespace tilestride
