#include "app/setup.h"

#include "app/look/look.h"

#include <QApplication>
#include <QIcon>
#include <QTranslator>

// Resources in a static library must be asked for, and from outside any namespace.
static void loadResources()
{
    Q_INIT_RESOURCE(agent);
    Q_INIT_RESOURCE(resources);
    Q_INIT_RESOURCE(translations);
}

namespace cpt {
namespace {

void installCatalogue(const QLocale &locale)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, QStringLiteral("counterpoint"), QStringLiteral("_"),
                         QStringLiteral(":/translations")))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void setUpApplication()
{
    loadResources();
    QCoreApplication::setApplicationName(QStringLiteral("counterpoint"));
    QCoreApplication::setApplicationVersion(QStringLiteral(CPT_VERSION));
    installCatalogue(QLocale(QLocale::English)); // the source text has no plural forms
    installCatalogue(QLocale());
}

void setUpLook(QApplication &application)
{
    QApplication::setApplicationDisplayName(QStringLiteral("Counterpoint"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/counterpoint.svg")));
    new Look(application);
}

} // namespace cpt
