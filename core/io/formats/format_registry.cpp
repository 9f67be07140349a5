#include "core/io/formats/format_registry.h"

#include "core/base/text.h"
#include "core/io/file/conflict_markers.h"
#include "core/io/file/file_io.h"
#include "core/io/file/read_error.h"
#include "core/io/formats/content_marks.h"
#include "core/io/json/json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilestride {
namespace {

using Formats = FormatRegistry::Formats;

Formats formatsWith(const std::deque<Format>& formats, const auto& can) {
    Formats found;
    for (const Format& format : formats) {
        if (can(format) || format.storage) {
            found.push_back(&format);
        }
    }
    return found;
}

Formats withEndingOf(const std::filesystem::path& file, Formats formats) {
    std::erase_if(formats, [&](const Format* format) { return !format->matches(file); });
    return formats;
}

Error unknownEnding(const Formats& formats, const std::filesystem::path& file,
                    std::string_view verb) {
    std::vector<std::string_view> endings;
    for (const Format* format : formats) {
        std::ranges::copy_if(format->endings, std::back_inserter(endings),
                             [&](auto ending) { return std::ranges::count(endings, ending) == 0; });
    }
    return {file,
            {},
            fmt::format("Tilestride cannot {0} this kind of file; it can {0} {1}", verb,
                        fmt::join(endings, ", "))};
}

/// Null if no format claims it.
const Format* claimantOf(std::string_view bytes, const Formats& readable) {
    const Format* claimant = nullptr;
    findContentMark(bytes, [&](std::string_view mark) {
        const auto found = std::ranges::find_if(readable, [&](const Format* each) {
            return std::ranges::count(each->marks, mark) > 0;
        });
        claimant = found == readable.end() ? nullptr : *found;
        return claimant != nullptr;
    });
    return claimant;
}

/// A fault in the syntax may be what hides the marks, so it is reported first.
Error unknownContent(const Formats& candidates, const std::filesystem::path& file,
                     std::string_view bytes) {
    if (const auto conflict = findMergeConflict(bytes)) {
        return {file, conflict->place, conflict->cause};
    }
    if (equalsIgnoringCase(toUtf8(file.extension()), ".json")) {
        if (const auto json = catchReadErrors(file, [&] { return parseJson(bytes); }); !json) {
            return json.error();
        }
    }
    std::vector<std::string_view> kinds;
    std::ranges::transform(candidates, std::back_inserter(kinds), &Format::description);
    return {file, {}, fmt::format("its content is none of these: {}", fmt::join(kinds, ", "))};
}

} // namespace

bool Format::matches(const std::filesystem::path& file) const {
    const std::string fileName = lowercased(toUtf8(file.filename()));
    return std::ranges::any_of(endings, [&](auto ending) { return fileName.ends_with(ending); });
}

Formats FormatRegistry::readable() const {
    return formatsWith(m_formats, [](const Format& each) {
        return each.read || (each.inPlace && !each.endings.empty());
    });
}

Formats FormatRegistry::writable() const {
    return formatsWith(m_formats, [](const Format& each) { return each.write != nullptr; });
}

bool FormatRegistry::hasReadableEnding(const std::filesystem::path& file) const {
    return !withEndingOf(file, readable()).empty();
}

const Storage* FormatRegistry::storageOf(const std::filesystem::path& file) const {
    const auto found = std::ranges::find_if(
        m_formats, [&](const Format& format) { return format.storage && format.matches(file); });
    return found == m_formats.end() ? nullptr : found->storage.get();
}

const Storage* FormatRegistry::storageForOpening(const std::filesystem::path& file) const {
    const Format* format = readerFor(file).value_or(nullptr);
    return format ? (format->storage ? format->storage : format->inPlace).get() : nullptr;
}

Result<const Format*> FormatRegistry::readerFor(const std::filesystem::path& file) const {
    const auto ofFolders = std::ranges::find_if(
        m_formats, [](const Format& each) { return each.inPlace && each.endings.empty(); });
    if (std::error_code ignored; ofFolders != m_formats.end() &&
                                 std::filesystem::is_directory(file, ignored) &&
                                 !hasReadableEnding(file)) {
        return &*ofFolders;
    }
    const Formats candidates = withEndingOf(file, readable());
    if (candidates.size() == 1) {
        return candidates.front();
    }
    const Result<std::string> bytes = readFile(file);
    if (const Format* claimant = bytes ? claimantOf(*bytes, readable()) : nullptr) {
        return claimant;
    }
    if (candidates.empty()) {
        return failure(unknownEnding(readable(), file, "open"));
    }
    return failure(bytes ? unknownContent(candidates, file, *bytes) : bytes.error());
}

Result<const Format*> FormatRegistry::writerFor(const std::filesystem::path& file,
                                                std::string_view name) const {
    if (name.empty()) {
        const Formats candidates = withEndingOf(file, writable());
        if (candidates.empty()) {
            return failure(unknownEnding(writable(), file, "write"));
        }
        return candidates.front();
    }
    std::vector<std::string_view> names;
    for (const Format* format : writable()) {
        if (equalsIgnoringCase(format->name, name)) {
            return format;
        }
        names.push_back(format->name);
    }
    return failure({file,
                    {},
                    fmt::format("Tilestride cannot write the format \"{}\"; it can write {}", name,
                                fmt::join(names, ", "))});
}

} // namespace tilestride
