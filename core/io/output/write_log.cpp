#include "core/io/output/write_log.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folders.h"

#include <fmt/core.h>
#include <libdeflate.h>

#include <fstream>

namespace tilestride {

namespace fs = std::filesystem;

namespace {

/// An entry is this, and then its owner.
std::string entryHeading(const fs::path& file, Checksum content) {
    return fmt::format("{}\n{} {:08x}\n", toUtf8(realPath(file)), content.size, content.crc);
}

} // namespace

Checksum Checksum::of(std::string_view bytes) {
    Checksum sum;
    sum.add(bytes);
    return sum;
}

std::optional<Checksum> Checksum::ofFile(const fs::path& file) {
    const Result<std::string> bytes = readFile(file);
    return bytes ? std::optional(of(*bytes)) : std::nullopt;
}

void Checksum::add(std::string_view bytes) {
    if (!bytes.empty()) {
        size += bytes.size();
        crc = libdeflate_crc32(crc, bytes.data(), bytes.size());
    }
}

void WriteLog::note(const fs::path& file, Checksum content, const fs::path& owner) const {
    if (!m_folder.empty() && makeFolders(m_folder)) {
        std::ofstream(entryOf(file), std::ios::binary)
            << entryHeading(file, content) << (owner.empty() ? "" : toUtf8(realPath(owner)));
    }
}

std::optional<fs::path> WriteLog::ownerOf(const fs::path& file) const {
    const std::string entry = m_folder.empty() ? "" : readFile(entryOf(file)).value_or("");
    const auto content = entry.empty() ? std::nullopt : Checksum::ofFile(file);
    if (!content) {
        return std::nullopt;
    }
    const std::string heading = entryHeading(file, *content);
    return entry.starts_with(heading) ? std::optional(pathFromUtf8(entry.substr(heading.size())))
                                      : std::nullopt;
}

fs::path WriteLog::entryOf(const fs::path& file) const {
    return m_folder / fmt::format("{:08x}", Checksum::of(toUtf8(realPath(file))).crc);
}

} // namespace tilestride
