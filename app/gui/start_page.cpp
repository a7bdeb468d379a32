#include "app/gui/start_page.h"

#include "app/gui/preferences.h"
#include "widgets/panels/labels.h"
#include "widgets/theme.h"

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
             tr("Simulated: four cores, cache counters and six missed deadlines"),
             QStringLiteral(":/samples/simulated-controller.cpt")},
            {tr("FreeRTOS"), tr("Emulated: the real kernel under QEMU, with a contended mutex"),
             QStringLiteral(":/samples/freertos-qemu.cpt")},
            {tr("Example firmware"),
             tr("Emulated: a small kernel on AArch64 under QEMU, with instruction counts"),
             QStringLiteral(":/samples/qemu-aarch64.cpt")}};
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
    auto *button = new QPushButton;
    button->setObjectName(QStringLiteral("card"));
    button->setAccessibleName(title);
    button->setCursor(Qt::PointingHandCursor);
    connect(button, &QPushButton::clicked, this, [this, path] { emit openRequested(path); });

    auto *layout = new QVBoxLayout(button);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(2);
    for (const auto &[tone, words] : {std::pair(Tone::Normal, title), {Tone::Muted, description}}) {
        QLabel *label = makePlainLabel(
            tone, fontMetrics().elidedText(words, Qt::ElideMiddle, kColumnWidth - 50));
        label->setFont(tone == Tone::Normal ? scaledFont(font(), 1, QFont::DemiBold) : font());
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label);
    }
    button->setFixedHeight(layout->sizeHint().height());
    return button;
}

} // namespace cpt
