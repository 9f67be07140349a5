#include "core/io/tiled/tiled_files.h"

#include "core/io/file/read_error.h"
#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/import/import_map.h"

namespace tilestride {

Result<OpenedProject> readTmx(const std::filesystem::path& path) {
    return catchReadErrors(path, [&] {
        OpenedProject opened;
        opened.project =
            tiled::importMap(tiled::Loader(opened.warnings).map(path), opened.warnings);
        return opened;
    });
}

} // namespace tilestride
