#pragma once

#include <QTextBrowser>

namespace mapwright {

/// Shows a page of the manual, in a column that is easy to read.
class ManualView : public QTextBrowser {
public:
    ManualView();

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Qt's Markdown has neither anchors nor spacing.
    void formatPage();
    void fitImages();

    /// The address of the page that has been formatted, without a heading.
    QUrl m_page;
};

} // namespace mapwright
