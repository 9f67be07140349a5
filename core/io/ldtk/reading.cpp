#include "core/io/ldtk/reading.h"

#include "core/base/text.h"
#include "core/io/codecs/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/file/warn_once.h"

namespace tilestride::ldtk {
Reading::Reading(const ReadRequest& request, const JsonCursor& root) : m_request(request) {
    project().name = toUtf8(request.root.stem());
    Foreign& foreign = project().foreign;
    foreign[notes::iid] = given(root, "iid") ? textIn(root, "iid") : project().name;
    foreign[notes::version] = textIn(root, "jsonVersion");
    foreign[notes::nextUid] = std::to_string(uidIn(root, "nextUid"));
}

std::filesystem::path Reading::resolve(std::string_view stored) const {
    return resolvePath(folderOf(m_request.root), stored);
}

void Reading::warn(const JsonCursor& place, std::string cause) {
    warnOnce(m_opened.warnings,
             {m_levelFile.empty() ? m_request.root : m_levelFile, place.place(), std::move(cause)});
}

EntityId Reading::entityIdOf(std::string_view iid) const {
    return iid.empty() ? EntityId{} : m_request.ids.of<EntityId>(entityKey(iid));
}

Json parseFile(const std::filesystem::path& file, const FileChanges& disk) {
    return parseJson(valueOrThrow(
        disk.read(file).and_then([](const std::string& bytes) { return decodeText(bytes); })));
}

} // namespace tilestride::ldtk
