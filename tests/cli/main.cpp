#include "tests/support/test_suite.h"

#include <QCoreApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Nothing may reach the user's own data.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    const QCoreApplication application(argc, argv);
    return tilestride::test::runTests(QCoreApplication::arguments());
}
