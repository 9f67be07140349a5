// Loaded with LD_PRELOAD into a program that a test starts. Each call that changes the disk is a
// step, and the environment says what goes wrong:
//
//     FAULT_STEP     the step, from 1, at which one of the next three happens
//     FAULT_ERROR    the call fails with this errno
//     FAULT_KILL     the process is killed after so many microseconds
//     FAULT_VANISH   this folder is renamed to "vanished"
//     FAULT_LOCKED   at any step, a path that holds this text cannot be changed
//
// The steps are listed on standard output, and a line "fault" follows the chosen one.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

namespace {

int stepsTaken = 0;
/// A save writes one file at a time.
std::FILE* fileBeingWritten = nullptr;

int setting(const char* name) {
    const char* text = std::getenv(name);
    return text ? static_cast<int>(std::strtol(text, nullptr, 10)) : 0;
}

void killAfter(long microseconds) {
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGKILL;
    const itimerspec delay{{}, {0, microseconds * 1000}};
    timer_t timer{};
    if (microseconds == 0 || timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 ||
        timer_settime(timer, 0, &delay, nullptr) != 0) {
        std::raise(SIGKILL);
    }
}

/// Takes a step. If the call is to fail, sets errno.
bool fails(const char* call, const char* path = "") {
    dprintf(STDOUT_FILENO, "%s %s\n", call, path);
    if (const char* locked = std::getenv("FAULT_LOCKED"); locked && std::strstr(path, locked)) {
        errno = EACCES;
        return true;
    }
    if (++stepsTaken != setting("FAULT_STEP")) {
        return false;
    }
    dprintf(STDOUT_FILENO, "fault\n");
    if (std::getenv("FAULT_KILL")) {
        killAfter(setting("FAULT_KILL"));
    } else if (const char* folder = std::getenv("FAULT_VANISH")) {
        renameat(AT_FDCWD, folder, AT_FDCWD, "vanished");
    }
    const int error = setting("FAULT_ERROR");
    errno = error;
    return error != 0;
}

template <class Result, class... Arguments>
Result callReal(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

/// A process that is still to be killed waits for that.
[[gnu::destructor]] void awaitKill() {
    if (std::getenv("FAULT_KILL") && stepsTaken >= setting("FAULT_STEP")) {
        pause();
    }
}

} // namespace

std::FILE* faultyOpen(const char* path, const char* mode) __asm__("fopen");
std::size_t faultyWrite(const void* bytes, std::size_t size, std::size_t count,
                        std::FILE* file) __asm__("fwrite");
int faultyFlush(std::FILE* file) __asm__("fflush");
int faultyClose(std::FILE* file) __asm__("fclose");
int faultySync(int handle) __asm__("fsync");
int faultyRename(const char* from, const char* to) __asm__("rename");
int faultyRemove(const char* path) __asm__("remove");
int faultyMakeFolder(const char* path, mode_t mode) __asm__("mkdir");

std::FILE* faultyOpen(const char* path, const char* mode) {
    if (mode[0] != 'w') {
        return callReal<std::FILE*>("fopen", path, mode);
    }
    fileBeingWritten = fails("create", path) ? nullptr : callReal<std::FILE*>("fopen", path, mode);
    return fileBeingWritten;
}

/// A failure comes half way.
std::size_t faultyWrite(const void* bytes, std::size_t size, std::size_t count, std::FILE* file) {
    const bool failing = file == fileBeingWritten && fails("write");
    const int error = errno;
    const auto written =
        callReal<std::size_t>("fwrite", bytes, size, failing ? count / 2 : count, file);
    errno = failing ? error : errno;
    return written;
}

int faultyFlush(std::FILE* file) {
    return file && file == fileBeingWritten && fails("flush") ? EOF : callReal<int>("fflush", file);
}

int faultyClose(std::FILE* file) {
    const bool isStep = file == fileBeingWritten;
    fileBeingWritten = isStep ? nullptr : fileBeingWritten;
    const int result = callReal<int>("fclose", file);
    return isStep && fails("close") ? EOF : result;
}

int faultySync(int handle) {
    const char* call = fileBeingWritten ? "sync-file" : "sync-folder";
    return fails(call) ? -1 : callReal<int>("fsync", handle);
}

int faultyRename(const char* from, const char* to) {
    return fails("rename", to) ? -1 : callReal<int>("rename", from, to);
}

int faultyRemove(const char* path) {
    return fails("remove", path) ? -1 : callReal<int>("remove", path);
}

int faultyMakeFolder(const char* path, mode_t mode) {
    return fails("make-folder", path) ? -1 : callReal<int>("mkdir", path, mode);
}
