#include "editor/features/preferences/shortcut_editor.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/preferences.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

namespace mapwright {

ShortcutEditor::ShortcutEditor(Commands& commands)
    : m_commands(commands), m_list(new QTreeWidget), m_keys(new QKeySequenceEdit),
      m_note(plainLabel(Tr::tr("Choose a command, then press its new keys in the box."), "note"))
{
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(Tr::tr("Type a command's name"));
    filter->setAccessibleName(filter->placeholderText());
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Menu"), Tr::tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(130);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const Commands::Entry& entry : commands.entries())
        (new QTreeWidgetItem(m_list, {entry.action->iconText(), entry.group}))
            ->setSizeHint(0, {0, fontMetrics().height() + 6});
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_keys->setAccessibleName(Tr::tr("Shortcut"));
    auto* clear = new QPushButton(Tr::tr("No shortcut"));
    auto* reset = new QPushButton(Tr::tr("Reset all"));
    clear->setAutoDefault(false);
    reset->setAutoDefault(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(filter);
    layout->addWidget(m_list, 1);
    QHBoxLayout* row = buttonRow({new QLabel(Tr::tr("Shortcut")), m_keys, clear, reset});
    row->setContentsMargins({});
    row->setSpacing(6);
    layout->addLayout(row);
    layout->addWidget(m_note);

    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (QTreeWidgetItemIterator row(m_list); *row; ++row)
            (*row)->setHidden(!(*row)->text(0).contains(text, Qt::CaseInsensitive) &&
                              !(*row)->text(2).contains(text, Qt::CaseInsensitive));
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutEditor::sync);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_keys, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
        if (!keys.isEmpty())
            bind(keys[0]);
    });
    connect(clear, &QPushButton::clicked, this, [this] { bind({}); });
    connect(reset, &QPushButton::clicked, this, [this] {
        preferences::shortcuts.set({});
        m_commands.loadShortcuts();
        sync();
    });
    sync();
}

void ShortcutEditor::bind(const QKeySequence& keys)
{
    const Commands::Entry& chosen =
        m_commands.entries().at(std::max(m_list->currentIndex().row(), 0));
    QVariantMap changed = preferences::shortcuts.get();
    m_note->clear();
    for (const Commands::Entry& other : m_commands.entries()) {
        if (&other != &chosen && !keys.isEmpty() && other.action->shortcut() == keys) {
            changed[other.command.id] = QString();
            m_note->setText(
                Tr::tr("\"%1\" had these keys, and now has none.").arg(other.action->iconText()));
        }
    }
    changed[chosen.command.id] = keys.toString();
    preferences::shortcuts.set(changed);
    m_commands.loadShortcuts();
    sync();
}

void ShortcutEditor::sync()
{
    const QList<Commands::Entry>& entries = m_commands.entries();
    for (int row = 0; row < entries.size(); ++row)
        m_list->topLevelItem(row)->setText(
            2, entries[row].action->shortcut().toString(QKeySequence::NativeText));
    const QSignalBlocker blocker(m_keys);
    m_keys->setKeySequence(entries[std::max(m_list->indexOfTopLevelItem(m_list->currentItem()), 0)]
                               .action->shortcut());
}

} // namespace mapwright
