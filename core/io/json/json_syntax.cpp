#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/conflict_markers.h"
#include "core/io/file/read_error.h"
#include "core/io/json/json.h"
#include "core/io/json/json_input.h"

#include <nlohmann/json.hpp>

#include <memory>

namespace tilestride {
namespace {

/// One level of groups or of classes takes up to three levels of JSON.
constexpr std::size_t deepestJson = 3 * limits::nesting + 32;

std::string syntaxFault(std::string_view text, std::size_t offset, std::string_view line) {
    if (line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>")) {
        return conflictMarkerCause;
    }
    if (offset >= text.size()) {
        return trimmed(text).empty() ? "the file is empty" : "the file ends too early";
    }
    const char found = text[offset];
    if (found == '/') {
        return "JSON has no comments";
    }
    if ((found == '}' || found == ']') && trimmed(text.substr(0, offset)).ends_with(',')) {
        return "JSON allows no comma before a closing bracket";
    }
    const auto notAscii = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
    if (notAscii(found) || (offset > 0 && notAscii(text[offset - 1]))) {
        return "this is not valid JSON in UTF-8";
    }
    return "this is not valid JSON";
}

class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    /// With an `owner` of the text, long arrays of words are left in it.
    JsonBuilder(std::string_view text, std::shared_ptr<const std::string> owner)
        : m_text(text), m_input(text), m_owner(std::move(owner)) {}

    Json parse() {
        nlohmann::json::sax_parse(m_input.begin(), m_input.end(), this);
        return std::move(m_root);
    }

    bool null() override { return put({}); }
    bool boolean(bool value) override { return put({value}); }
    bool number_integer(std::int64_t value) override { return put({value}); }
    bool number_float(double value, const std::string&) override { return put({value}); }
    bool string(std::string& value) override { return put({std::move(value)}); }
    bool binary(binary_t&) override { return false; }
    bool number_unsigned(std::uint64_t value) override {
        auto* packed = m_open.empty() ? nullptr : std::get_if<Json::Words>(&m_open.back().data);
        if (packed && std::in_range<std::uint32_t>(value)) {
            packed->words.push_back(static_cast<std::uint32_t>(value));
            return true;
        }
        return std::in_range<std::int64_t>(value) ? put({static_cast<std::int64_t>(value)})
                                                  : put({static_cast<double>(value)});
    }

    bool start_object(std::size_t) override { return begin(Json::object()); }
    bool start_array(std::size_t) override { return begin(newArray()); }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }
    bool key(std::string& name) override {
        m_open.back().add(name, {});
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string&,
                     const nlohmann::json::exception&) override {
        bytesRead += m_input.taken();
        const std::size_t offset = std::min(std::max<std::size_t>(bytesRead, 1) - 1, m_text.size());
        const std::string_view before = m_text.substr(0, offset);
        const std::size_t lineStart = before.rfind('\n') + 1;
        throw ReadError("line " + std::to_string(std::ranges::count(before, '\n') + 1),
                        syntaxFault(m_text, offset, m_text.substr(lineStart)));
    }

private:
    Json newArray() {
        std::optional<CellSource> words = m_input.takeWords();
        if (!words || !m_owner) {
            return {Json::Words{words ? words->all() : std::vector<std::uint32_t>()}};
        }
        const auto read = [owner = m_owner, inText = std::move(words->read)](
                              std::size_t first, std::span<std::uint32_t> some) {
            inText(first, some);
        };
        return {Json::LazyWords{{words->count, read}}};
    }

    bool begin(Json container) {
        if (m_open.size() >= deepestJson) {
            throw ReadError({}, "its brackets are nested too deeply");
        }
        m_open.push_back(std::move(container));
        return true;
    }

    bool end() {
        Json container = std::move(m_open.back());
        m_open.pop_back();
        return put(std::move(container));
    }

    bool put(Json value) {
        if (m_open.empty()) {
            m_root = std::move(value);
            return true;
        }
        Json& parent = m_open.back();
        if (auto* members = std::get_if<Json::Object>(&parent.data)) {
            members->back().value = std::move(value);
            return true;
        }
        // An array is packed until it meets an item that is not a word.
        if (const auto* packed = parent.as<Json::Words>()) {
            Json::Array items;
            std::ranges::transform(packed->words, std::back_inserter(items), &Json::integer);
            parent.data = std::move(items);
        }
        parent.items().push_back(std::move(value));
        return true;
    }

    std::string_view m_text;
    JsonInput m_input;
    std::shared_ptr<const std::string> m_owner;
    std::vector<Json> m_open;
    Json m_root;
};

} // namespace

Json parseJson(std::string_view text) {
    return JsonBuilder(text, nullptr).parse();
}

Json parseJsonLazily(std::string text) {
    const auto owner = std::make_shared<const std::string>(std::move(text));
    return JsonBuilder(*owner, owner).parse();
}

std::string quotedJson(std::string_view text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain)) {
        std::string quoted;
        quoted.reserve(text.size() + 2);
        quoted.append(1, '"').append(text).append(1, '"');
        return quoted;
    }
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace tilestride
