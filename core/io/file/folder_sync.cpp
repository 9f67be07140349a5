#include "core/io/file/folder_sync.h"

#include "core/base/text.h"

#include <cerrno>
#include <system_error>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace tilestride {
namespace {

#ifdef _WIN32
std::error_code syncFolder(const std::filesystem::path&) {
    return {};
}
#else
std::error_code syncFolder(const std::filesystem::path& folder) {
    const int handle = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (handle < 0) {
        return {};
    }
    const int fault = fsync(handle) == 0 ? 0 : errno;
    close(handle);
    const bool cannotSync = fault == EINVAL || fault == ENOTSUP || fault == EBADF;
    return {cannotSync ? 0 : fault, std::generic_category()};
}
#endif

} // namespace

Result<> syncFolders(const std::set<std::filesystem::path>& folders) {
    for (const std::filesystem::path& folder : folders) {
        if (const std::error_code code = syncFolder(folder)) {
            return failure({folder, {}, "it cannot be written: " + lowercased(code.message())});
        }
    }
    return {};
}

} // namespace tilestride
