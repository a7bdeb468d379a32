#include "app/gui/banner.h"

#include "app/session/progress_words.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QProgressBar>
#include <QPushButton>

namespace cpt {

Banner::Banner(QWidget *parent)
    : QFrame(parent),
      m_label(makeParagraph()),
      m_estimate(makePlainLabel(Tone::Muted)),
      m_bar(new QProgressBar),
      m_button(new QPushButton),
      m_offer(new QPushButton)
{
    m_bar->setFixedWidth(280);
    m_bar->setAccessibleName(tr("Progress"));
    m_offer->setObjectName(QStringLiteral("offer"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_estimate);
    layout->addWidget(m_bar);
    layout->addWidget(m_button);
    layout->insertWidget(layout->indexOf(m_button), m_offer);
    setTabOrder(m_offer, m_button);

    connect(m_offer, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_act, {})();
    });
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (!m_bar->isHidden())
            emit cancelled();
        hide();
    });
    hide();
}

void Banner::showProgress(const QString &text)
{
    m_timeLeft = {};
    m_bar->setRange(0, 0);
    present(text, Kind::Progress);
}

void Banner::setProgress(double fraction)
{
    constexpr int steps = 1000;
    m_estimate->setText(timeLeftWords(m_timeLeft.update(fraction, TimeLeft::Clock::now())));
    m_bar->setMaximum(fraction > 0 ? steps : 0);
    m_bar->setValue(static_cast<int>(steps * fraction));
}

void Banner::showNotice(const QString &text)
{
    present(text, Kind::Notice);
}

void Banner::showError(const QString &text)
{
    present(text, Kind::Error);
}

void Banner::showOffer(const QString &text, const QString &title, std::function<void()> act)
{
    present(text, Kind::Notice);
    m_act = std::move(act);
    m_offer->setText(title);
    m_offer->show();
}

bool Banner::withdraw(const QString &text)
{
    const bool says = !isHidden() && m_label->text() == text;
    if (says)
        hide();
    return says;
}

bool Banner::showsError() const
{
    return !isHidden() && objectName() == QLatin1String("error");
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::present(const QString &text, Kind kind)
{
    const bool isProgress = kind == Kind::Progress;
    m_label->setText(text);
    m_estimate->clear();
    m_estimate->setVisible(isProgress);
    m_bar->setVisible(isProgress);
    m_offer->hide();
    m_button->setText(isProgress ? tr("Cancel") : tr("Dismiss"));
    setObjectName(kind == Kind::Error ? QStringLiteral("error") : QStringLiteral("notice"));
    restyle(*this);
    show();
}

} // namespace cpt
