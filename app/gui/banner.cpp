#include "app/gui/banner.h"

#include "widgets/panels/labels.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

namespace cpt {

Banner::Banner(QWidget *parent)
    : QFrame(parent), m_label(makePlainLabel()), m_bar(new QProgressBar), m_button(new QPushButton)
{
    m_label->setWordWrap(true);
    m_bar->setFixedWidth(280);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_bar);
    layout->addWidget(m_button);

    connect(m_button, &QPushButton::clicked, this, [this] {
        if (!m_bar->isHidden())
            emit cancelled();
        hide();
    });
    hide();
}

void Banner::showProgress(const QString &text)
{
    m_bar->setValue(0);
    present(text, Kind::Progress);
}

void Banner::setProgress(int percent)
{
    m_bar->setValue(percent);
}

void Banner::showNotice(const QString &text)
{
    present(text, Kind::Notice);
}

void Banner::showError(const QString &text)
{
    present(text, Kind::Error);
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::present(const QString &text, Kind kind)
{
    const bool isProgress = kind == Kind::Progress;
    m_label->setText(text);
    m_bar->setVisible(isProgress);
    m_button->setText(isProgress ? tr("Cancel") : tr("Dismiss"));
    setObjectName(kind == Kind::Error ? QStringLiteral("error") : QStringLiteral("notice"));
    style()->unpolish(this);
    style()->polish(this);
    show();
}

} // namespace cpt
