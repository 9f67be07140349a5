#include "core/io/storage/moved_project.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folders.h"
#include "core/io/json/record_codecs.h"

#include <sys/stat.h>

namespace tilestride {

namespace fs = std::filesystem;

namespace {

/// Walks all that a project's files store, so that no new member is forgotten. Each `visit` tells
/// whether a path in the value has moved, and changes it unless the value is const.
class PathMover {
public:
    PathMover(fs::path from, fs::path to) : m_from(std::move(from)), m_to(std::move(to)) {}

    template <class T>
    bool visit(T& value) {
        using Plain = std::remove_const_t<T>;
        bool moved = false;
        if constexpr (std::same_as<Plain, fs::path>) {
            moved = visitPath(value);
        } else if constexpr (std::same_as<Plain, Value>) {
            moved = std::visit([this](auto& each) { return this->visit(each); }, value.data);
        } else if constexpr (std::same_as<Plain, ClassValue>) {
            moved = visit(value.members);
        } else if constexpr (std::same_as<Plain, Properties>) {
            for (const Property& each : value) {
                moved |= visitShared(value, each.value,
                                     [&](auto& all) -> Value& { return *all.edit(each.name); });
            }
        } else if constexpr (requires { value.entries(); }) {
            for (std::size_t index = 0; index < value.size(); ++index) {
                moved |= visitShared(value, value[index],
                                     [&](auto& all) -> auto& { return all.editAt(index); });
            }
        } else if constexpr (codec::Record<Plain>) {
            Fields<T> fields{*this, value, moved};
            describe(fields, codec::Of<Plain>{});
        } else if constexpr (requires { value.second; }) {
            moved = visit(value.second);
        } else if constexpr (std::ranges::range<Plain> && !std::same_as<Plain, std::string>) {
            for (auto& item : value) {
                moved |= visit(item);
            }
        }
        if constexpr (codec::HasForeign<Plain>) {
            moved |= visitForeign(value.foreign);
        }
        return moved;
    }

private:
    template <class Record>
    struct Fields {
        PathMover& mover;
        Record& record;
        bool& moved;

        void flatten(auto member) { moved |= mover.visit(record.*member); }
        void operator()(const char*, auto member, codec::Range = {}) { flatten(member); }
        void always(const char*, auto member, codec::Range = {}) { flatten(member); }
        void required(const char*, auto member, codec::Range = {}) { flatten(member); }
        void choice(const char*, auto member, const auto&) {
            std::visit([this](auto& chosen) { moved |= mover.visit(chosen); }, record.*member);
        }
        void oneLine() {}
        void nested() {}
        bool forEditor() const { return true; }
    };

    template <class Holder>
    bool visitShared(Holder& holder, const auto& item, const auto& editItem) {
        const bool moved = visit(item);
        if constexpr (!std::is_const_v<Holder>) {
            if (moved) {
                visit(editItem(holder));
            }
        }
        return moved;
    }

    template <class Notes>
    bool visitForeign(Notes& notes) {
        bool moved = false;
        for (auto& [key, text] : notes) {
            if (fs::path path = pathFromUtf8(key.starts_with(codec::pathKeyPrefix) ? text : "");
                visitPath(path)) {
                moved = true;
                if constexpr (!std::is_const_v<Notes>) {
                    text = toUtf8(path);
                }
            }
        }
        return moved;
    }

    template <class Path>
    bool visitPath(Path& path) {
        if (!path.is_absolute()) {
            return false;
        }
        const auto [known, isNew] = m_places.try_emplace(path);
        if (isNew) {
            known->second = placeOf(path);
        }
        const bool moved = known->second != path;
        if constexpr (!std::is_const_v<Path>) {
            path = known->second;
        }
        return moved;
    }

    fs::path placeOf(const fs::path& path) const {
        const fs::path along = (m_to / path.lexically_relative(m_from)).lexically_normal();
        // An export may not have been written yet, so a folder that has moved is enough.
        const bool went = isTaken(path.parent_path()) ? !isTaken(path) && isTaken(along)
                                                      : isTaken(along.parent_path());
        return went ? along : path;
    }

    fs::path m_from;
    fs::path m_to;
    std::map<fs::path, fs::path> m_places;
};

} // namespace

FolderIdentity::FolderIdentity(const fs::path& folder) {
    struct stat status{};
    if (stat(toUtf8(folder).c_str(), &status) == 0) {
        m_device = status.st_dev;
        m_inode = status.st_ino;
    }
}

std::optional<fs::path> FolderIdentity::findRenamed(const fs::path& folder) const {
    // Windows has no inodes, and does not rename a folder that is being watched.
    if (m_inode == 0) {
        return std::nullopt;
    }
    fs::path renamed = folder;
    while (renamed.has_relative_path() && !isTaken(renamed.parent_path())) {
        renamed = renamed.parent_path();
    }
    std::error_code code;
    for (fs::directory_iterator entry(renamed.parent_path(), code), end; entry != end;
         entry.increment(code)) {
        fs::path candidate = entry->path();
        if (renamed != folder) {
            candidate /= folder.lexically_relative(renamed);
        }
        if (FolderIdentity(candidate) == *this) {
            return candidate;
        }
    }
    return std::nullopt;
}

void followMovedFiles(Project& project, const fs::path& from, const fs::path& to) {
    PathMover mover(from, to);
    mover.visit(project);
    mover.visit(project.prefabs);
    mover.visit(project.levels);
    for (Error& unread : project.unread) {
        mover.visit(unread.file);
    }
}

void prepareForSaveAs(Project& project, const fs::path& former, const fs::path& file,
                      const Storage& storage) {
    if (!former.empty() && !isSameFile(former, file)) {
        if (isTaken(former)) {
            project.exports.clear();
            project.exportOnSave = false;
        } else {
            followMovedFiles(project, former.parent_path(), file.parent_path());
        }
    }
    if (project.name.empty() && file != former) {
        project.name = toUtf8(file.stem());
    }
    // A file that could not be read stays behind, as does a board of an import.
    const std::vector<fs::path> folders = storage.folders(file);
    std::erase_if(project.unread, [&](const Error& each) {
        return std::ranges::count(folders, each.file.parent_path()) == 0;
    });
}

} // namespace tilestride
