#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tilestride {

/// Takes a text piece by piece, so that a large one is never held whole.
using TextSink = std::function<void(std::string_view)>;
/// Gives a whole text to a sink.
using TextSource = std::function<void(const TextSink&)>;

/// `text` must outlive the result.
inline TextSource sourceOf(std::string_view text) {
    return [text](const TextSink& sink) { sink(text); };
}

inline std::string wholeText(const TextSource& source) {
    std::string text;
    source([&](std::string_view piece) { text += piece; });
    return text;
}

} // namespace tilestride
