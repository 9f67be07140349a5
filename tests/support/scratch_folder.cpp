#include "tests/support/scratch_folder.h"

#include "core/base/text.h"

#include <fstream>
#include <sstream>

namespace tilestride::test {

std::filesystem::path ScratchFolder::path(std::string_view name) const {
    const auto folder = pathFromUtf8(m_folder.path().toStdString());
    return name.empty() ? folder : folder / pathFromUtf8(name);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view content) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << content;
    return path(name);
}

std::string ScratchFolder::read(std::string_view name) const {
    std::ostringstream content;
    content << std::ifstream(path(name), std::ios::binary).rdbuf();
    return content.str();
}

} // namespace tilestride::test
