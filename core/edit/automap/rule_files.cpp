#include "core/edit/automap/rule_files.h"

#include "core/base/text.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/tiled/tiled_files.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

/// Lists that name each other twice over would otherwise grow without end.
constexpr std::size_t mostRuleFiles = 1000;

class RuleListReader {
public:
    Result<> read(const std::filesystem::path& file, const std::string& filter) {
        found.files.push_back(file);
        if (equalsIgnoringCase(toUtf8(file.extension()), ".txt")) {
            return readText(file).and_then(
                [&](const std::string& text) { return readList(file, text, filter); });
        }
        return readTiledMap(file).and_then([&](OpenedProject opened) {
            found.files.insert(found.files.end(), opened.sources.begin(), opened.sources.end());
            return ruleMapOf(std::move(opened.project))
                .map([&](RuleMap map) {
                    map.filter = filter;
                    found.maps.push_back(std::move(map));
                })
                .map_error([&](Error error) {
                    error.file = file;
                    return error;
                });
        });
    }

    RuleFiles found;

private:
    Result<> readList(const std::filesystem::path& file, std::string_view text,
                      std::string filter) {
        m_open.push_back(file);
        int number = 0;
        for (std::string_view line :
             split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n')) {
            const std::string place = fmt::format("line {}", ++number);
            line = trimmed(line);
            if (line.empty() || line.starts_with('#') || line.starts_with("//")) {
                continue;
            }
            if (line.starts_with('[') && line.ends_with(']')) {
                filter = line.substr(1, line.size() - 2);
                continue;
            }
            const std::filesystem::path named = resolvePath(folderOf(file), line);
            const std::string name = toUtf8(named.filename());
            if (std::ranges::any_of(m_open,
                                    [&](const auto& open) { return isSameFile(open, named); })) {
                return failure({file, place, fmt::format("{} includes itself", name)});
            }
            if (++m_count > mostRuleFiles) {
                return failure(
                    {file, place, fmt::format("the rules name more than {} files", mostRuleFiles)});
            }
            if (std::error_code ignored; !std::filesystem::exists(named, ignored)) {
                return failure({file, place, fmt::format("{} is missing", name)});
            }
            if (const Result<> done = read(named, filter); !done) {
                return done;
            }
        }
        m_open.pop_back();
        return {};
    }

    std::vector<std::filesystem::path> m_open;
    std::size_t m_count = 0;
};

} // namespace

Result<RuleFiles> readRuleFiles(const std::filesystem::path& file) {
    RuleListReader reader;
    return reader.read(file, "*").map([&] { return std::move(reader.found); });
}

bool fitsFilter(std::string_view pattern, std::string_view name) {
    // Whether the pattern so far fits each start of the name.
    std::vector<char> fits(name.size() + 1);
    fits[0] = 1;
    const std::string text = lowercased(name);
    for (const char letter : lowercased(pattern)) {
        std::vector<char> next(fits.size());
        for (std::size_t end = 0; end < fits.size(); ++end) {
            const bool takesOne =
                end > 0 && fits[end - 1] && (letter == '?' || letter == text[end - 1]);
            next[end] = letter == '*' ? fits[end] || (end > 0 && next[end - 1]) : takesOne;
        }
        fits = std::move(next);
    }
    return fits.back() != 0;
}

} // namespace tilestride
