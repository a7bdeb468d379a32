#include "app/setup.h"

#include "app/look/look.h"

#include <QApplication>
#include <QIcon>
#include <QLibraryInfo>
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

/// Returns the language of the catalogue, which is empty if there is none.
QString installCatalogue(const QLocale &locale, const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, QStringLiteral("_"), folder))
        QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

void setUpApplication()
{
    loadResources();
    QCoreApplication::setApplicationName(QStringLiteral("counterpoint"));
    QCoreApplication::setApplicationVersion(QStringLiteral(CPT_VERSION));
    const QString name = QCoreApplication::applicationName();
    const QString folder = QStringLiteral(":/translations");
    installCatalogue(QLocale(QLocale::English), name, folder); // The source has no plural forms.
    const QLocale wanted;
    const QLocale spoken(installCatalogue(wanted, name, folder));
    // Where the locale writes numbers as another language does, figures would be written one way
    // and those in texts another.
    const QLocale native(spoken.language(), wanted.territory());
    if (spoken.language() > QLocale::C && spoken.language() != QLocale::English
        && native.decimalPoint() != wanted.decimalPoint())
        QLocale::setDefault(native);
    installCatalogue(wanted, QStringLiteral("qtbase"),
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void setUpLook()
{
    QApplication::setApplicationDisplayName(QStringLiteral("Counterpoint"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/counterpoint.svg")));
    Look::instance();
}

} // namespace cpt
