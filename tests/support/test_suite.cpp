#include "tests/support/test_suite.h"

#include <QFileInfo>

#include <map>

namespace tilestride::test {
namespace {

std::map<QString, TestFactory>& registeredTests() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, TestFactory factory) {
    if (!registeredTests().emplace(QFileInfo(file).baseName(), std::move(factory)).second) {
        qFatal("Two test files have the name of %s", file);
    }
    return true;
}

int runTests(const QStringList& arguments) {
    const QString wanted = arguments.value(1);
    if (!wanted.isEmpty() && !registeredTests().contains(wanted)) {
        qCritical("No test is called %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : registeredTests()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(factory().get(), arguments.first(1) + arguments.mid(2));
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace tilestride::test
