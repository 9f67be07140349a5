#include "core/io/xml/xml_writer.h"

#include "core/base/limits.h"
#include "core/io/json/valid_utf8.h"

#include <pugixml.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace tilestride {
namespace {

void appendEscaped(std::string& out, std::string_view text, bool inAttribute) {
    for (const char letter : validUtf8(text)) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '&') {
            out += "&amp;";
        } else if (letter == '<') {
            out += "&lt;";
        } else if (letter == '>') {
            out += "&gt;";
        } else if (letter == '"') {
            out += "&quot;";
        } else if (letter == '\n' || letter == '\t' || letter == '\r') {
            // Readers turn these into spaces in attributes, and a return into a line feed anywhere.
            out += inAttribute || letter == '\r' ? fmt::format("&#{};", code) : std::string{letter};
        } else if (code < ' ') {
            out += {'\xe2', '\x90', static_cast<char>(0x80 + code)};
        } else if (code >= 0xbe && out.ends_with("\xef\xbf")) {
            // U+FFFE and U+FFFF become U+FFFD.
            out += '\xbd';
        } else {
            out += letter;
        }
    }
}

bool isPlainName(std::string_view name) {
    const auto mayBegin = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               letter == '_';
    };
    const auto mayFollow = [&](char letter) {
        return mayBegin(letter) || (letter >= '0' && letter <= '9') || letter == '-' ||
               letter == '.';
    };
    return !name.empty() && mayBegin(name[0]) && std::ranges::all_of(name, mayFollow);
}

bool isXmlText(pugi::xml_node node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

} // namespace

/// Writes parsed elements again.
class XmlWriter::Copier {
public:
    static void copy(XmlWriter& xml, pugi::xml_node element, int depth) {
        Attributes attributes;
        std::set<std::string_view> names;
        for (const pugi::xml_attribute attribute : element.attributes()) {
            if (names.insert(attribute.name()).second) {
                attributes.emplace_back(attribute.name(), attribute.value());
            }
        }
        const std::string_view name = element.name();
        const auto colon = name.find(':');
        const bool declaresItself = colon != std::string_view::npos &&
                                    isPlainName(name.substr(0, colon)) &&
                                    isPlainName(name.substr(colon + 1)) &&
                                    names.contains(fmt::format("xmlns:{}", name.substr(0, colon)));
        if (depth > limits::nesting || !(declaresItself || xml.isUsableName(name))) {
            return;
        }
        xml.open(name).setForeign(attributes);
        xml.m_open.back().hasText |= !element.find_child(isXmlText).empty();
        for (const pugi::xml_node child : element.children()) {
            if (isXmlText(child)) {
                xml.text(child.value());
            } else {
                copy(xml, child, depth + 1);
            }
        }
        xml.close();
    }
};

XmlWriter& XmlWriter::open(std::string_view name) {
    beginContent();
    const bool inText = !m_open.empty() && m_open.back().hasText;
    if (!inText) {
        breakLine(m_open.size());
    }
    (m_out += '<') += name;
    m_open.push_back({std::string(name), false, inText, {}});
    return *this;
}

void XmlWriter::close() {
    const OpenElement& element = m_open.back();
    if (element.hasContent) {
        if (!element.hasText) {
            breakLine(m_open.size() - 1);
        }
        m_out.append("</").append(element.name) += '>';
    } else {
        m_out += "/>";
    }
    m_open.pop_back();
}

XmlWriter& XmlWriter::set(std::string_view name, std::string_view value) {
    m_out.append(" ").append(name) += "=\"";
    appendEscaped(m_out, value, true);
    m_out += '"';
    return *this;
}

XmlWriter& XmlWriter::text(std::string_view content) {
    beginText();
    appendEscaped(m_out, content, false);
    return *this;
}

void XmlWriter::rawText(const TextSource& content) {
    beginText();
    if (m_sink) {
        m_sink(std::exchange(m_out, {}));
        content(m_sink);
    } else {
        m_out += wholeText(content);
    }
}

void XmlWriter::setForeign(const Attributes& attributes) {
    constexpr std::string_view declaration = "xmlns:";
    for (const auto& [name, value] : attributes) {
        if (name.starts_with(declaration)) {
            m_open.back().prefixes.emplace_back(name.substr(declaration.size()));
        }
    }
    for (const auto& [name, value] : attributes) {
        if (isUsableName(name)) {
            set(name, value);
        }
    }
}

void XmlWriter::addForeign(std::string_view markup) {
    pugi::xml_document document;
    if (document.load_buffer(std::to_address(markup.begin()), markup.size(),
                             pugi::parse_default | pugi::parse_ws_pcdata_single,
                             pugi::encoding_utf8)) {
        for (const pugi::xml_node element : document.children()) {
            Copier::copy(*this, element, 0);
        }
    }
}

void XmlWriter::beginContent() {
    if (!m_open.empty() && !std::exchange(m_open.back().hasContent, true)) {
        m_out += '>';
    }
}

void XmlWriter::beginText() {
    beginContent();
    m_open.back().hasText = true;
}

void XmlWriter::breakLine(std::size_t depth) {
    (m_out += '\n').append(depth, ' ');
}

bool XmlWriter::isUsableName(std::string_view name) const {
    const auto colon = name.find(':');
    if (colon == std::string_view::npos) {
        return isPlainName(name);
    }
    const std::string_view prefix = name.substr(0, colon);
    const auto declares = [&](const OpenElement& element) {
        return std::ranges::find(element.prefixes, prefix) != element.prefixes.end();
    };
    return isPlainName(prefix) && isPlainName(name.substr(colon + 1)) &&
           (prefix == "xml" || prefix == "xmlns" || std::ranges::any_of(m_open, declares));
}

} // namespace tilestride
