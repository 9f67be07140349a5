#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <string>
#include <string_view>

namespace tilestride::test {

/// A temporary folder, removed with all it holds.
class ScratchFolder {
public:
    std::filesystem::path path(std::string_view name = {}) const;
    /// Makes the folders on the way.
    std::filesystem::path write(std::string_view name, std::string_view content) const;
    std::string read(std::string_view name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace tilestride::test
