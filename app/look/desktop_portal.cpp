#include "app/look/desktop_portal.h"

#include "app/look/look.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>

namespace cpt {
namespace {

constexpr QLatin1String kService("org.freedesktop.portal.Desktop");
constexpr QLatin1String kObject("/org/freedesktop/portal/desktop");
constexpr QLatin1String kInterface("org.freedesktop.portal.Settings");
constexpr QLatin1String kGroup("org.freedesktop.appearance");
constexpr QLatin1String kKey("color-scheme");
constexpr uint kPrefersDark = 1;
constexpr uint kPrefersLight = 2;

} // namespace

DesktopPortal::DesktopPortal(Look &look) : QObject(&look), m_look(look)
{
    // With no address, D-Bus would start a bus of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")
        || QGuiApplication::platformName() == QLatin1String("offscreen"))
        return;
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(kService, kObject, kInterface, QStringLiteral("SettingChanged"), this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));

    QDBusMessage read =
        QDBusMessage::createMethodCall(kService, kObject, kInterface, QStringLiteral("Read"));
    read << QString(kGroup) << QString(kKey);
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            takeSetting(kGroup, kKey, reply.value());
        call->deleteLater();
    });
}

void DesktopPortal::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group != kGroup || key != kKey)
        return;
    QVariant content = value.variant();
    if (content.metaType() == QMetaType::fromType<QDBusVariant>()) // Read wraps its answer twice.
        content = content.value<QDBusVariant>().variant();
    m_look.setDesktopPreference(content.toUInt() == kPrefersDark        ? Scheme::Dark
                                    : content.toUInt() == kPrefersLight ? Scheme::Light
                                                                        : Scheme::System);
}

} // namespace cpt
