#include "editor/features/help/manual_view.h"

#include "editor/features/help/manual_pages.h"

#include <QFile>
#include <QTextBlock>
#include <QTextTable>

namespace mapwright {

namespace {

constexpr int pageMargin = 24;

/// Calls `change(QTextCharFormat&)` for each run of text, and applies the result if it returns
/// true.
template <typename Change>
void changeFragments(QTextDocument& document, const Change& change)
{
    QList<QTextLayout::FormatRange> changed;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            if (QTextCharFormat format = run.fragment().charFormat(); change(format))
                changed.append({run.fragment().position(), run.fragment().length(), format});
        }
    }
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const QTextLayout::FormatRange& range : std::as_const(changed)) {
        cursor.setPosition(range.start);
        cursor.setPosition(range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(range.format);
    }
    cursor.endEditBlock();
}

void formatTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette.mid());
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    // After a code block, Qt begins the first cell with an empty line.
    if (QTextCursor first = table.cellAt(0, 0).firstCursorPosition();
        first.atBlockEnd() && first != table.cellAt(0, 0).lastCursorPosition())
        first.deleteChar();
}

} // namespace

ManualView::ManualView()
{
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    document()->setDocumentMargin(pageMargin);
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/)
{
    const QUrl whole = source().resolved(url);
    QTextBrowser::doSetSource(whole, QTextDocument::MarkdownResource);
    if (const QUrl page = whole.adjusted(QUrl::RemoveFragment); std::exchange(m_page, page) != page)
        formatPage();
    if (whole.hasFragment())
        scrollToAnchor(whole.fragment());
}

void ManualView::formatPage()
{
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        cursor.setPosition(block.position());
        if (format.headingLevel() > 0) {
            format.setTopMargin(pageMargin);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({manual::anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().alternateBase());
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            formatTable(*table, palette());
    }
    cursor.endEditBlock();

    // The examples and the changelog are not built in, so a link to them becomes plain text.
    changeFragments(*document(), [this](QTextCharFormat& format) {
        const QUrl target = m_page.resolved(QUrl(format.anchorHref()));
        if (target.scheme() != m_page.scheme() ||
            (target.path().endsWith(".md") && QFile::exists(u':' + target.path())))
            return false;
        format.setAnchor(false);
        format.setAnchorHref({});
        format.clearForeground();
        return true;
    });
    fitImages();
}

void ManualView::fitImages()
{
    changeFragments(*document(), [this](QTextCharFormat& format) {
        if (!format.isImageFormat())
            return false;
        QTextImageFormat image = format.toImageFormat();
        const QImage picture(u':' + m_page.resolved(QUrl(image.name())).path());
        const int width =
            std::clamp(viewport()->width() - 2 * pageMargin - 2, 1, std::max(1, picture.width()));
        if (image.width() == width)
            return false;
        // The document would scale it without smoothing.
        document()->addResource(
            QTextDocument::ImageResource, document()->baseUrl().resolved(QUrl(image.name())),
            picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
        image.setWidth(width);
        format = image;
        return true;
    });
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitImages();
}

} // namespace mapwright
