#include "editor/features/files/output_panel.h"

#include "core/base/tr.h"

#include <QPlainTextEdit>
#include <QScrollBar>

namespace mapwright {

OutputPanel::OutputPanel(const QList<QAction*>& actions)
    : m_state(new ElidedLabel), m_text(new QPlainTextEdit)
{
    constexpr int maxLines = 5000;
    m_text->setReadOnly(true);
    m_text->setAccessibleName(Tr::tr("Output"));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setMaximumBlockCount(maxLines);
    m_text->setPlaceholderText(
        Tr::tr("File › Export and run shows here what your command prints."));

    QList<QWidget*> buttons;
    for (QAction* action : actions)
        buttons << actionButton(action);
    QHBoxLayout* row = buttonRow(buttons);
    row->addSpacing(6);
    row->addWidget(m_state, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_text, 1);
}

void OutputPanel::clear()
{
    m_text->clear();
    setState({});
}

void OutputPanel::begin(const QString& commandLine)
{
    m_text->setPlainText("> " + commandLine + u'\n');
}

void OutputPanel::append(const QString& text)
{
    // A line is laid out anew whenever it grows, so one that never ends is broken.
    constexpr int longestLine = 4000;
    QScrollBar* bar = m_text->verticalScrollBar();
    const bool followsEnd = bar->value() == bar->maximum();
    QTextCursor end(m_text->document());
    end.movePosition(QTextCursor::End);
    end.insertText(end.positionInBlock() > longestLine ? u'\n' + text : text);
    if (followsEnd)
        bar->setValue(bar->maximum());
}

void OutputPanel::setState(const QString& text)
{
    m_state->setFullText(text);
}

} // namespace mapwright
