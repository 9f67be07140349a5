#include "core/io/formats/content_marks.h"

#include "core/io/codecs/text.h"
#include "core/io/json/json_input.h"

#include <nlohmann/json.hpp>

namespace tilestride {
namespace {

using MarkTest = std::function<bool(std::string_view)>;

/// Returning false stops the parser.
class OutermostMembers final : public nlohmann::json::json_sax_t {
public:
    OutermostMembers(JsonInput& input, const MarkTest& accept) : m_input(input), m_accept(accept) {}

    bool key(std::string& name) override {
        m_key = name;
        return m_depth != 1 || !m_accept(name);
    }
    bool string(std::string& value) override {
        return m_depth != 1 || !m_accept(m_key + '=' + value);
    }
    bool start_object(std::size_t) override { return ++m_depth > 0; }
    bool start_array(std::size_t) override {
        m_input.takeWords();
        return ++m_depth > 1;
    }
    bool end_object() override { return --m_depth > 0; }
    bool end_array() override { return --m_depth > 0; }

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(std::int64_t) override { return true; }
    bool number_unsigned(std::uint64_t) override { return true; }
    bool number_float(double, const std::string&) override { return true; }
    bool binary(binary_t&) override { return false; }
    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override {
        return false;
    }

private:
    JsonInput& m_input;
    const MarkTest& m_accept;
    std::string m_key;
    int m_depth = 0;
};

/// With its opening bracket; empty if there is none.
std::string_view rootElementOf(std::string_view xml) {
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at)) {
        const std::string_view rest = xml.substr(at);
        if (!rest.starts_with("<?") && !rest.starts_with("<!")) {
            return rest.substr(0, rest.find_first_of(" \t\r\n/>"));
        }
        at = xml.find(rest.starts_with("<!--") ? "-->" : ">", at);
    }
    return {};
}

} // namespace

void findContentMark(std::string_view bytes, const MarkTest& accept) {
    // Marks are ASCII, and Latin-1 refuses no byte.
    const std::string text = decodeText(bytes, "ISO-8859-1").value_or("");
    bytes = text;
    const std::size_t start = bytes.find_first_not_of(" \t\r\n");
    if (start != std::string_view::npos && bytes[start] == '<') {
        accept(rootElementOf(bytes));
        return;
    }
    JsonInput input(bytes);
    OutermostMembers members(input, accept);
    nlohmann::json::sax_parse(input.begin(), input.end(), &members);
}

} // namespace tilestride
