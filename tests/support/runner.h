#pragma once

// Test classes are linked into a few programs, which builds much faster than one program each.
// Each file keeps to a namespace of its own name, because a program's files compile as one unit.

#include <QTest>

#include <filesystem>
#include <map>
#include <memory>

namespace cpt::test {

using TestMaker = std::unique_ptr<QObject> (*)();

/// Returns the tests in this program, by the names of their files.
inline std::map<std::string, TestMaker> &registeredTests()
{
    static std::map<std::string, TestMaker> tests;
    return tests;
}

template <typename Test>
bool registerTest(const std::filesystem::path &file)
{
    const TestMaker make = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    return registeredTests().emplace(file.stem().string(), make).second;
}

} // namespace cpt::test

#define CPT_TEST(Test) const bool isRegistered = ::cpt::test::registerTest<Test>(__FILE__);
