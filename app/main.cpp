#include "app/cli/interruption.h"
#include "app/cli/outputs.h"
#include "app/cli/parser.h"
#include "app/cli/terminal.h"
#include "app/gui/main_window.h"
#include "app/look/look.h"
#include "app/setup.h"

#ifdef CPT_HAS_DBUS
#include "app/look/desktop_portal.h"
#endif

#include <QApplication>

namespace {

using namespace cpt;

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY")
        || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int openWindow(const cli::Invocation &invocation, int &argc, char **argv)
{
    const OpenRequest &request = invocation.request;
    const QApplication application(argc, argv);
    setUpApplication();
    setUpLook();
    if (invocation.theme)
        Look::instance().setScheme(*invocation.theme);
#ifdef CPT_HAS_DBUS
    new DesktopPortal(Look::instance());
#endif
    cli::quitAtInterruptions();
    MainWindow window(request);
    window.show();
    if (!request.inputs.empty())
        window.open(request.inputs);
    return QApplication::exec();
}

int draw(const cli::Invocation &invocation, int &argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Servers have no runtime folder, and Qt would warn about that.
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    setUpApplication();
    return cli::execute(invocation);
}

} // namespace

int main(int argc, char **argv)
{
    // The kind of application is known only after parsing, but parsing needs one for translations.
    int programOnly = 1;
    std::optional<QCoreApplication> console(std::in_place, programOnly, argv);
    setUpApplication();

    const auto parsed = cli::parseCommandLine(argc, argv);
    const auto *invocation = std::get_if<cli::Invocation>(&parsed);
    const auto conclude = [words = std::span(argv, argv + argc)](cli::ExitStatus status) {
        if (status >= cli::BadUsageOrInput)
            cli::discardJunit(words);
        return status;
    };
    if (!invocation)
        return conclude(*std::get_if<cli::ExitStatus>(&parsed));
    if (invocation->command && !invocation->draws)
        return conclude(cli::execute(*invocation));
    if (!invocation->command && !hasDisplay()) {
        cli::printNotice(
            QCoreApplication::translate("main",
                                        "counterpoint: There is no display for the window. The "
                                        "commands need none; see --help."));
        return cli::BadUsageOrInput;
    }

    console.reset();
    return invocation->command ? draw(*invocation, programOnly, argv)
                               : openWindow(*invocation, programOnly, argv);
}
