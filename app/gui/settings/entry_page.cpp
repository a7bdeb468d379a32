#include "app/gui/settings/entry_page.h"

#include "app/gui/settings/name_edit.h"
#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStyle>
#include <QTreeWidget>

namespace cpt {
namespace {

QString textOf(const config::Keys &keys, const KeyField &field)
{
    return keys.contains(field.key) ? text::from(keys.at(field.key)) : QString();
}

bool isSet(const config::Keys &keys, const KeyField &field)
{
    return keys.contains(field.key) ? equalsIgnoringCase(keys.at(field.key), "true") : field.usual;
}

} // namespace

EntryPage::EntryPage(EntryForm form, const std::vector<config::Keys> &entries, QWidget *parent)
    : QWidget(parent),
      m_form(std::move(form)),
      m_list(new QTreeWidget),
      m_empty(makeParagraph(Tone::Muted, m_form.whenEmpty, Qt::AlignCenter)),
      m_remove(new QPushButton(tr("&Remove"))),
      m_remark(makeParagraph())
{
    QStringList headings;
    for (const KeyField &field : m_form.fields)
        headings << field.label;
    m_list->setAccessibleName(QString(m_form.title).remove(u'&'));
    m_list->setHeaderLabels(headings);
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 11);
    m_list->header()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 50);
    m_empty->setMargin(24);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_empty);
    m_remark->setObjectName(QStringLiteral("remark"));
    m_remark->setMinimumSize(1, fontMetrics().lineSpacing() * 2 + 14);

    auto *addButton = new QPushButton(tr("&Add"));
    auto *buttons = new QVBoxLayout;
    for (QPushButton *button : {addButton, m_remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch(1);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_list, 0, 0);
    layout->addLayout(buttons, 0, 1);
    layout->addWidget(m_fields = makeForm(), 1, 0, 1, 2);
    layout->addWidget(m_remark, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);

    for (const config::Keys &keys : entries)
        add({keys, keys});
    m_list->setCurrentItem(m_list->topLevelItem(0));
    showChosen();

    connect(m_list, &QTreeWidget::currentItemChanged, this, &EntryPage::showChosen);
    connect(m_remove, &QPushButton::clicked, this, &EntryPage::removeChosen);
    connect(addButton, &QPushButton::clicked, this, [this] {
        add({});
        m_editors.front()->setFocus();
    });
}

bool EntryPage::review(EntryValidator &judge)
{
    bool allUsable = true;
    for (int index = 0; Row & row : m_rows) {
        row.remark = row.keys.empty() ? ValidationMessage{} : judge.judge(m_form, row.keys);
        allUsable = allUsable && row.remark.level != ValidationMessage::Level::Wrong;
        showInList(index++);
    }
    showRemark();
    return allUsable;
}

void EntryPage::setCompletions(const EntryForm &form)
{
    for (std::size_t index = 0; index < m_editors.size(); ++index) {
        if (auto *line = qobject_cast<NameEdit *>(m_editors[index]))
            line->setCompletions(form.fields[index].completions);
    }
}

void EntryPage::edit(const std::string &name, std::string_view key)
{
    const auto found = std::find_if(m_rows.rbegin(), m_rows.rend(), [&](const Row &row) {
        return row.keys.contains("name") && row.keys.at("name") == name;
    });
    if (const config::Keys keys{{"name", name}}; found == m_rows.rend())
        add({.keys = keys, .given = keys});
    else
        m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(m_rows.rend() - found) - 1));
    for (std::size_t index = 0; index < m_editors.size(); ++index) {
        if (m_form.fields[index].key == key)
            m_editors[index]->setFocus(Qt::TabFocusReason);
    }
}

config::Edits EntryPage::edits() const
{
    config::Edits edits = m_removals;
    for (const Row &row : m_rows) {
        if (!row.isUntouched() && row.saved != row.keys && (row.saved || !row.keys.empty()))
            edits.push_back({m_form.array, row.saved,
                             row.keys.empty() ? std::nullopt : std::optional(row.keys)});
    }
    return edits;
}

QWidget *EntryPage::makeForm()
{
    auto *form = new QWidget;
    auto *grid = new QGridLayout(form);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setHorizontalSpacing(12);
    const int across = m_form.fields.size() > 4 ? 2 : 1;
    for (int index = 0; const KeyField &field : m_form.fields) {
        QWidget *editor = m_editors.emplace_back(makeEditor(field));
        editor->setObjectName(text::from(field.key));
        editor->setAccessibleName(field.label);
        const int column = index % across * 2;
        grid->addWidget(makePlainLabel(Tone::Muted, field.label), index / across, column);
        grid->addWidget(editor, index / across, column + 1);
        grid->setColumnStretch(column + 1, 1);
        ++index;
    }
    return form;
}

QWidget *EntryPage::makeEditor(const KeyField &field)
{
    if (field.kind != KeyField::Kind::Flag) {
        auto *line = new NameEdit(field);
        connect(line, &QLineEdit::textEdited, this,
                [this, key = field.key](const QString &words) { setKey(key, words.trimmed()); });
        return line;
    }
    auto *box = new QCheckBox(field.hint);
    connect(box, &QCheckBox::clicked, this, [this, key = field.key, usual = field.usual](bool on) {
        setKey(key, on == usual ? QString() : QVariant(on).toString());
    });
    return box;
}

void EntryPage::add(Row row)
{
    m_rows.push_back(std::move(row));
    m_list->setCurrentItem(new QTreeWidgetItem(m_list));
    emit changed();
}

void EntryPage::removeChosen()
{
    const int index = chosenIndex();
    if (chosen()->saved)
        m_removals.push_back({m_form.array, chosen()->saved, std::nullopt});
    m_list->setCurrentItem(nullptr);
    m_rows.erase(m_rows.begin() + index);
    delete m_list->topLevelItem(index);
    m_list->setCurrentItem(m_list->topLevelItem(std::min(index, m_list->topLevelItemCount() - 1)));
    showChosen();
    emit changed();
}

void EntryPage::setKey(const std::string &key, const QString &text)
{
    if (text.isEmpty())
        chosen()->keys.erase(key);
    else
        chosen()->keys[key] = text.toStdString();
    emit changed();
}

void EntryPage::showChosen()
{
    const config::Keys keys = chosen() ? chosen()->keys : config::Keys();
    for (std::size_t index = 0; index < m_editors.size(); ++index) {
        if (auto *box = qobject_cast<QCheckBox *>(m_editors[index]))
            box->setChecked(isSet(keys, m_form.fields[index]));
        else if (auto *line = qobject_cast<QLineEdit *>(m_editors[index]))
            line->setText(textOf(keys, m_form.fields[index]));
    }
    m_fields->setEnabled(chosen() != nullptr);
    m_remove->setEnabled(chosen() != nullptr);
    m_empty->setVisible(m_rows.empty());
    showRemark();
}

void EntryPage::showRemark()
{
    const ValidationMessage remark = chosen() ? chosen()->remark : ValidationMessage();
    m_remark->setText(remark.words);
    m_remark->setProperty("doubtful", remark.level != ValidationMessage::Level::Fine);
    restyle(*m_remark);
    for (std::size_t index = 0; index < m_editors.size(); ++index) {
        const KeyField &field = m_form.fields[index];
        const QString value = textOf(remark.inForce, field);
        if (auto *line = qobject_cast<QLineEdit *>(m_editors[index]))
            line->setPlaceholderText(value.isEmpty() ? field.hint : tr("now %1").arg(value));
    }
}

void EntryPage::showInList(int index)
{
    const Row &row = m_rows[static_cast<std::size_t>(index)];
    QTreeWidgetItem *item = m_list->topLevelItem(index);
    for (int column = 0; const KeyField &field : m_form.fields) {
        const QString flag = isSet(row.keys, field) ? tr("yes") : tr("no");
        item->setText(column++,
                      field.kind == KeyField::Kind::Flag ? flag : textOf(row.keys, field));
    }
    if (row.keys.empty())
        item->setText(0, tr("(new)"));
    const bool fine = row.remark.level == ValidationMessage::Level::Fine;
    item->setIcon(0, fine ? QIcon() : style()->standardIcon(QStyle::SP_MessageBoxWarning));
    item->setToolTip(0, fine ? QString() : asToolTip(row.remark.words));
}

int EntryPage::chosenIndex() const
{
    return m_list->indexOfTopLevelItem(m_list->currentItem());
}

EntryPage::Row *EntryPage::chosen()
{
    return chosenIndex() < 0 ? nullptr : &m_rows[static_cast<std::size_t>(chosenIndex())];
}

} // namespace cpt
