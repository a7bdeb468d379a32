// Usage: PROGRAM TEST [Qt Test's arguments]

#include "tests/support/runner.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char **argv)
{
    const auto &tests = cpt::test::registeredTests();
    const auto test = argc < 2 ? tests.end() : tests.find(argv[1]);
    if (test == tests.end()) {
        std::puts("Name one of these tests:");
        for (const auto &[name, make] : tests)
            std::printf("  %s\n", name.c_str());
        return 2;
    }

    const Application application(argc, argv);
    QCoreApplication::setApplicationName(QString::fromStdString(test->first));
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    return QTest::qExec(test->second().get(), Application::arguments().mid(1));
}
