#pragma once

#include "core/io/file/text_stream.h"

#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

namespace tilestride {

/// Writes XML 1.0 into a string, or on to a sink, so that large content is never held. Control
/// characters that XML cannot hold are written as their pictures, such as U+2407 for a bell.
class XmlWriter {
public:
    /// No two have the same name.
    using Attributes = std::vector<std::pair<std::string_view, std::string_view>>;

    /// Raw text then goes straight there, after all before it, and `finish` gives only the rest.
    void streamTo(TextSink sink) { m_sink = std::move(sink); }

    XmlWriter& open(std::string_view name);
    void close();

    /// Attributes come before any content.
    XmlWriter& set(std::string_view name, std::string_view value);
    template <class Number>
        requires std::is_arithmetic_v<Number>
    XmlWriter& set(std::string_view name, Number value) {
        return set(name, fmt::format("{}", +value));
    }
    template <class Value>
    XmlWriter& setUnless(std::string_view name, const Value& value,
                         const std::type_identity_t<Value>& usual) {
        return value == usual ? *this : set(name, value);
    }
    XmlWriter& text(std::string_view content);
    /// For content that needs no escaping.
    void rawText(const TextSource& content);

    /// For names and markup that came from a file. What would not be well-formed is left out.
    void setForeign(const Attributes& attributes);
    void addForeign(std::string_view markup);

    std::string finish() && { return std::move(m_out) += '\n'; }

private:
    struct OpenElement {
        std::string name;
        bool hasContent = false;
        /// Then no blanks may be added inside it.
        bool hasText = false;
        /// Those of the namespaces that it declares.
        std::vector<std::string> prefixes;
    };
    class Copier;

    void beginContent();
    void beginText();
    void breakLine(std::size_t depth);
    bool isUsableName(std::string_view name) const;

    std::string m_out = R"(<?xml version="1.0" encoding="UTF-8"?>)";
    TextSink m_sink;
    std::vector<OpenElement> m_open;
};

} // namespace tilestride
