#pragma once

#include "model/text/prose.h"

#include <QLabel>

namespace cpt {

/// Shows wrapped sentences whose links work by mouse or keyboard. The label hides while empty.
class ProseLabel : public QLabel {
public:
    explicit ProseLabel(std::function<void(const Link &)> follow)
    {
        setTextFormat(Qt::RichText);
        setWordWrap(true);
        setTextInteractionFlags(Qt::TextBrowserInteraction);
        setFocusPolicy(Qt::TabFocus);
        connect(this, &QLabel::linkActivated, this,
                [this, follow = std::move(follow)](const QString &target) {
                    if (const std::optional<Link> link = m_prose.linkAt(target))
                        follow(*link);
                });
    }

    void setProse(text::Prose prose)
    {
        m_prose = std::move(prose);
        setText(m_prose.html());
        setVisible(!text().isEmpty());
    }

private:
    text::Prose m_prose;
};

} // namespace cpt
