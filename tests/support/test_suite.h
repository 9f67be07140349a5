#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace tilestride::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// Enters a test class under the stem of its file's name.
bool registerTest(const char* file, TestFactory factory);

/// `program [stem [Qt Test's options]]` runs one test class, or all of them.
int runTests(const QStringList& arguments);

} // namespace tilestride::test

/// Put after each test class, in a file named `*_test.cpp`.
#define TILESTRIDE_TEST(Class)                                                                     \
    const bool registered##Class =                                                                 \
        ::tilestride::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
