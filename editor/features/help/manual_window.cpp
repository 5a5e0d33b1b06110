#include "editor/features/help/manual_window.h"

#include "core/base/tr.h"
#include "editor/features/help/manual_pages.h"
#include "editor/features/help/manual_view.h"
#include "editor/ui/widgets/basics.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QToolButton>
#include <QVBoxLayout>

namespace mapwright {

namespace {

void listMatches(QListWidget& list, const QString& words)
{
    list.clear();
    list.setVisible(!words.trimmed().isEmpty());
    for (const manual::Section& section :
         list.isHidden() ? QList<manual::Section>() : manual::search(words)) {
        auto* item = new QListWidgetItem(
            section.page == section.heading ? section.page : section.page + " › " + section.heading,
            &list);
        item->setData(Qt::UserRole, section.url);
    }
    if (list.count() == 0)
        (new QListWidgetItem(Tr::tr("No page has these words. The manual is in English."), &list))
            ->setFlags({});
}

} // namespace

ManualWindow::ManualWindow(QWidget& parent) : QWidget(&parent, Qt::Window), m_view(new ManualView)
{
    setWindowTitle(Tr::tr("Manual"));
    resize(QSize(1000, 820).boundedTo(parent.screen()->availableSize() * 0.9));

    addAction({}, QKeySequence::Cancel, this, &QWidget::close);

    QToolButton* back = iconButton("back", Tr::tr("Back"));
    back->setEnabled(false);
    connect(back, &QToolButton::clicked, m_view, &QTextBrowser::backward);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* contents = new QToolButton;
    contents->setText(Tr::tr("Contents"));
    connect(contents, &QToolButton::clicked, m_view,
            [this] { m_view->setSource(manual::contents()); });

    auto* words = new QLineEdit;
    words->setPlaceholderText(Tr::tr("Search the manual"));
    words->setAccessibleName(words->placeholderText());
    words->setClearButtonEnabled(true);
    auto* matches = new QListWidget;
    matches->setObjectName("manualMatches");
    matches->setAccessibleName(Tr::tr("Search results"));
    matches->setFixedWidth(250);
    matches->setWordWrap(true);
    matches->setTextElideMode(Qt::ElideNone);
    matches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    matches->setSpacing(4);
    matches->hide();
    connect(words, &QLineEdit::textChanged, matches,
            [matches](const QString& text) { listMatches(*matches, text); });
    connect(words, &QLineEdit::returnPressed, matches, [matches] {
        matches->setCurrentRow((matches->currentRow() + 1) % std::max(1, matches->count()));
    });
    connect(matches, &QListWidget::currentItemChanged, m_view, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole).isValid())
            m_view->setSource(item->data(Qt::UserRole).toUrl());
    });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttonRow({back, contents, words}));
    auto* body = new QHBoxLayout;
    body->addWidget(matches);
    body->addWidget(m_view, 1);
    layout->addLayout(body, 1);
    words->setFocus();
}

void ManualWindow::showTopic(const QString& topic)
{
    show();
    raise();
    activateWindow();
    m_view->setSource(manual::urlOf(topic));
}

} // namespace mapwright
