#include "editor/features/view/command_palette.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace mapwright {

namespace {

class CommandPalette : public QDialog {
public:
    CommandPalette(QWidget& window, const Commands& commands)
        : QDialog(&window), m_commands(commands), m_query(new QLineEdit), m_list(new QTreeWidget)
    {
        setWindowTitle(Tr::tr("Command palette"));
        m_query->setPlaceholderText(Tr::tr("Type a command's name"));
        m_query->setAccessibleName(m_query->placeholderText());
        m_list->setAccessibleName(Tr::tr("Commands"));
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_query);
        layout->addWidget(m_list);
        resize(520, 380);

        connect(m_query, &QLineEdit::textChanged, this, [this] { filter(); });
        connect(m_query, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        filter();
    }

    QAction* chosen() const
    {
        const QTreeWidgetItem* item = m_list->currentItem();
        return item ? m_commands[item->data(0, Qt::UserRole).toString()] : nullptr;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int step = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
        if (step == 0)
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step))
            m_list->setCurrentItem(next);
    }

private:
    void filter()
    {
        const QString query = m_query->text().simplified();
        m_list->clear();
        int prefixMatches = 0;
        for (const Commands::Entry& entry : m_commands.entries()) {
            const QString name = plainName(entry.command.text);
            const auto isFound = [&](const QString& word) {
                return QString(name + u' ' + entry.group).contains(word, Qt::CaseInsensitive);
            };
            if (!entry.action->isEnabled() || !std::ranges::all_of(query.split(u' '), isFound))
                continue;
            auto* item = new QTreeWidgetItem(
                {name, entry.group, entry.action->shortcut().toString(QKeySequence::NativeText)});
            item->setData(0, Qt::UserRole, entry.command.id);
            item->setSizeHint(0, {0, fontMetrics().height() + 8});
            item->setForeground(1, palette().placeholderText());
            // Names that begin with what was typed come first.
            m_list->insertTopLevelItem(name.startsWith(query, Qt::CaseInsensitive)
                                           ? prefixMatches++
                                           : m_list->topLevelItemCount(),
                                       item);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    const Commands& m_commands;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace

void showCommandPalette(QWidget& window, const Commands& commands)
{
    CommandPalette palette(window, commands);
    if (palette.exec() == QDialog::Accepted && palette.chosen())
        palette.chosen()->trigger();
}

} // namespace mapwright
