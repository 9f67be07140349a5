#include "core/base/text.h"
#include "core/io/file/read_error.h"
#include "core/io/sokoban/board_text.h"
#include "core/io/sokoban/pack.h"
#include "core/io/sokoban/sokoban_files.h"
#include "core/io/xml/xml_file.h"

namespace tilestride {
namespace {

std::string childText(const XmlElement& parent, const char* name) {
    return std::string(trimmed(parent.child(name).content()));
}

sokoban::Notes slcNotes(const XmlElement& root) {
    sokoban::Notes notes{.title = childText(root, "Title"),
                         .author = root.child("LevelCollection").text("Copyright"),
                         .comment = childText(root, "Description")};
    for (const char* name : {"Email", "Url"}) {
        if (const std::string text = childText(root, name); !text.empty()) {
            notes.comment.append(notes.comment.empty() ? "" : "\n").append(name).append(": ");
            notes.comment += text;
        }
    }
    return notes;
}

Result<Board> slcBoard(const XmlElement& level) {
    std::vector<std::string> rows;
    for (const XmlElement& row : level.children("L")) {
        rows.push_back(row.content());
    }
    return readBoardLines({rows.begin(), rows.end()});
}

} // namespace

Result<OpenedProject> readSlc(const std::filesystem::path& path) {
    return catchReadErrors(path, [&] {
        Warnings unused;
        const XmlFile file(path, unused);
        const XmlElement root = file.root("SokobanLevels", "Sokoban collection's");
        sokoban::PackBuilder pack(path, slcNotes(root));
        for (const XmlElement& collection : root.children("LevelCollection")) {
            for (const XmlElement& level : collection.children("Level")) {
                pack.add(level.place(), slcBoard(level),
                         {.title = std::string(trimmed(level.text("Id"))),
                          .author = level.text("Copyright")});
            }
        }
        return std::move(pack).finish();
    });
}

} // namespace tilestride
