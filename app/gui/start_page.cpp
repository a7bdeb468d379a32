#include "app/gui/start_page.h"

#include "app/gui/preferences.h"
#include "widgets/panels/card.h"
#include "widgets/panels/labels.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace cpt {
namespace {

constexpr int kColumnWidth = 560;

QLabel *makeSectionTitle(const QString &title)
{
    QLabel *heading = makeHeading(title, 0.95, Tone::Muted);
    heading->setContentsMargins(0, 20, 0, 0);
    return heading;
}

} // namespace

StartPage::StartPage(QWidget *parent) : QWidget(parent), m_recent(new QWidget)
{
    auto *logo = new QLabel;
    logo->setPixmap(QIcon(QStringLiteral(":/icons/counterpoint.svg")).pixmap(48));
    auto *banner = new QHBoxLayout;
    banner->setSpacing(14);
    banner->addWidget(logo);
    banner->addWidget(makeHeading(QStringLiteral("Counterpoint"), 2.4), 1);

    auto *browse = new QPushButton(tr("Open a capture…"));
    browse->setObjectName(QStringLiteral("primary"));
    connect(browse, &QPushButton::clicked, this, &StartPage::browseRequested);
    auto *opening = new QHBoxLayout;
    opening->setSpacing(14);
    opening->addWidget(browse);
    opening->addWidget(makePlainLabel(Tone::Muted, tr("or drop a file or a folder here")), 1);

    auto *column = new QWidget;
    column->setFixedWidth(kColumnWidth);
    auto *layout = new QVBoxLayout(column);
    layout->addLayout(banner);
    layout->addWidget(makePlainLabel(
        Tone::Muted, tr("Why was this task late: preemption, more work or a cold cache?")));
    layout->addSpacing(18);
    layout->addLayout(opening);
    layout->addWidget(m_recent);
    layout->addWidget(makeSectionTitle(tr("Samples")));
    for (const SampleCapture &sample : samples())
        layout->addWidget(makeLink(sample.title, sample.description, sample.path));

    (new QVBoxLayout(m_recent))->setContentsMargins({});
    (new QVBoxLayout(this))->addWidget(column, 0, Qt::AlignCenter);
}

QList<StartPage::SampleCapture> StartPage::samples()
{
    return {{tr("Vehicle controller"),
             tr("Simulated: four cores, six missed deadlines and a late brake chain"),
             QStringLiteral(":/samples/simulated-controller.cpt")},
            {tr("FreeRTOS"), tr("Emulated: the real kernel under QEMU, with a contended mutex"),
             QStringLiteral(":/samples/qemu/freertos-qemu.cpt")},
            {tr("Example firmware"),
             tr("Emulated: a small kernel on AArch64 under QEMU, with instruction counts"),
             QStringLiteral(":/samples/qemu/qemu-aarch64.cpt")}};
}

void StartPage::showEvent(QShowEvent *)
{
    while (const QLayoutItem *item = m_recent->layout()->itemAt(0))
        delete item->widget();
    const QStringList recent = recentFiles();
    if (!recent.isEmpty())
        m_recent->layout()->addWidget(makeSectionTitle(tr("Recent")));
    for (const QString &path : recent)
        m_recent->layout()->addWidget(
            makeLink(QFileInfo(path).fileName(), QFileInfo(path).path(), path));
}

QWidget *StartPage::makeLink(const QString &title, const QString &description, const QString &path)
{
    QPushButton *button = makeCard(title, description, kColumnWidth - 50);
    connect(button, &QPushButton::clicked, this, [this, path] { emit openRequested(path); });
    return button;
}

} // namespace cpt
