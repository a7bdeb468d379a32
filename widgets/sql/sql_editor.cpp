#include "widgets/sql/sql_editor.h"

#include "widgets/theme.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace cpt {
namespace {

class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

    void highlightBlock(const QString &line) override
    {
        enum Group { Comment = 1, Literal, Keyword };
        static const QRegularExpression token(
            QStringLiteral(
                R"((--.*|/\*.*?\*/)|('[^']*'?|\b\d[\w.]*)|\b(all|and|as|asc|between|by|case|cast|)"
                R"(cross|desc|distinct|else|end|except|exists|filter|from|glob|group|having|in|)"
                R"(inner|intersect|is|join|left|like|limit|not|null|offset|on|or|order|over|)"
                R"(partition|recursive|select|then|union|using|values|when|where|window|with)\b)"),
            QRegularExpression::CaseInsensitiveOption);
        const Theme theme = Theme::matching(QGuiApplication::palette());
        for (const QRegularExpressionMatch &match : token.globalMatch(line)) {
            QTextCharFormat format;
            format.setForeground(match.hasCaptured(Keyword) ? theme.accent : theme.mutedText);
            format.setFontItalic(match.hasCaptured(Comment));
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()), format);
        }
    }
};

} // namespace

SqlEditor::SqlEditor(QWidget *parent) : QPlainTextEdit(parent)
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setAccessibleName(tr("SQL statement"));
    setPlaceholderText(tr("Write a SELECT, or choose an example."));
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    installEventFilter(new Highlighter(document()));
    connect(this, &QPlainTextEdit::textChanged, this, [this] { setExtraSelections({}); });
}

void SqlEditor::replaceText(const QString &sql)
{
    selectAll();
    insertPlainText(sql);
    moveCursor(QTextCursor::Start);
}

void SqlEditor::pointAt(qsizetype position, qsizetype length)
{
    QTextEdit::ExtraSelection mistake{textCursor(), {}};
    mistake.cursor.setPosition(static_cast<int>(position));
    setTextCursor(mistake.cursor);
    mistake.cursor.setPosition(static_cast<int>(position + length), QTextCursor::KeepAnchor);
    const Theme theme = Theme::matching(QGuiApplication::palette());
    mistake.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mistake.format.setUnderlineColor(theme.violation);
    mistake.format.setBackground(theme.tint(theme.violation, 0.15));
    setExtraSelections({mistake});
}

void SqlEditor::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ControlModifier))
        emit runRequested();
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace cpt
