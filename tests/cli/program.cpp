#include "tests/cli/program.h"

#include "core/base/text.h"
#include "tests/support/paths.h"

#include <QImage>
#include <QPainter>
#include <QProcess>

namespace tilestride::test {
namespace {

ProgramRun runBuilt(const char* program, const ScratchFolder& folder,
                    const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("SDL_VIDEODRIVER", "dummy");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(toUtf8(folder.path())));
    process.start(QString::fromStdString(toUtf8(buildPath("bin") / program)), arguments);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

ProgramRun runProgram(const ScratchFolder& folder, const QStringList& arguments) {
    return runBuilt("tilestride", folder, arguments);
}

ProgramRun runExampleGame(const ScratchFolder& folder, const QStringList& arguments) {
    return runBuilt("sdl_game", folder, arguments);
}

void writeCourse(const ScratchFolder& folder, const std::string& moreLayers) {
    QImage tiles(80, 40, QImage::Format_RGB32);
    tiles.fill(Qt::red);
    QPainter(&tiles).fillRect(40, 0, 40, 40, Qt::blue);
    tiles.save(QString::fromStdString(toUtf8(folder.path("tiles.png"))));

    folder.write("map.tmx", R"(<map width="6" height="3" tilewidth="40" tileheight="40">
<tileset firstgid="1" name="tiles" tilewidth="40" tileheight="40"><image source="tiles.png"/>
 <tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="50"/>
 </animation></tile></tileset>
<layer name="floor"><properties><property name="solid" type="bool" value="true"/></properties>
 <data encoding="csv">0,0,0,0,0,0, 0,0,0,0,0,0, 1,2,2,2,2,2</data></layer>
<objectgroup><object type="player" x="0" y="10" width="40" height="70"/>
 <object type="goal" x="200" y="40" width="40" height="40"/></objectgroup>)" +
                                moreLayers + "</map>");
}

} // namespace tilestride::test
