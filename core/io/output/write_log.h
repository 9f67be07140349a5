#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace tilestride {

/// Tells one content of a file from another.
struct Checksum {
    std::uint64_t size = 0;
    std::uint32_t crc = 0;

    static Checksum of(std::string_view bytes);
    /// Nothing if it cannot be read.
    static std::optional<Checksum> ofFile(const std::filesystem::path& file);
    void add(std::string_view bytes);

    friend bool operator==(const Checksum&, const Checksum&) = default;
};

/// What this user's exports have written, kept from one run to the next. It lies outside every
/// project, so that a project from somebody else cannot vouch for a file.
class WriteLog {
public:
    /// A log that records nothing.
    WriteLog() = default;
    explicit WriteLog(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// Failure is ignored: at worst, the next export asks before overwriting.
    void note(const std::filesystem::path& file, Checksum content,
              const std::filesystem::path& owner) const;
    /// What `file` was written for, unless it has changed since.
    std::optional<std::filesystem::path> ownerOf(const std::filesystem::path& file) const;

private:
    std::filesystem::path entryOf(const std::filesystem::path& file) const;

    std::filesystem::path m_folder;
};

} // namespace tilestride
