#include "ui/files/format_filters.h"

#include "core/io/formats/formats.h"
#include "ui/context/conversions.h"
#include "ui/files/file_controller.h"

namespace tilestride::ui {
namespace {

QString filterOf(const QString& description, const std::vector<const Format*>& formats) {
    QStringList patterns;
    for (const Format* format : formats) {
        for (const std::string_view ending : format->endings) {
            patterns << "*" + toQt(ending);
        }
    }
    patterns.removeDuplicates();
    return QString("%1 (%2)").arg(description, patterns.join(' '));
}

QString filterForEach(const std::vector<const Format*>& formats) {
    QStringList filters;
    for (const Format* format : formats) {
        filters << filterOf(translated(format->description), {format});
    }
    return filters.join(";;");
}

QString filterForWritable(bool projects) {
    auto formats = writableFormats();
    std::erase_if(formats, [projects](const Format* format) {
        return isProjectFile(pathFromUtf8("any").concat(format->endings.front())) != projects;
    });
    return filterForEach(formats);
}

} // namespace

QString openFilter() {
    const auto formats = readableFormats();
    return filterOf(FileController::tr("All that can be opened"), formats) + ";;" +
           filterForEach(formats);
}

QString projectFilter() {
    return filterForWritable(true);
}

QString exportFilter() {
    return filterForWritable(false);
}

} // namespace tilestride::ui
