#include "core/base/file_io.h"
#include "editor/features/help/help_topics.h"
#include "editor/features/help/manual_pages.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace mapwright::test {

class ManualTest : public QObject {
    Q_OBJECT

    static bool leadsSomewhere(const QUrl& url)
    {
        return QFile::exists(u':' + url.path()) &&
               (!url.hasFragment() || findBy(manual::sections(), &manual::Section::url, url));
    }

    static QTextBrowser& viewOf(User& user) { return *user.window().findChild<QTextBrowser*>(); }

private slots:
    void everyLinkAndPictureIsThere()
    {
        const QRegularExpression link("\\]\\(([^)]+)\\)");
        const QString contents = QString::fromUtf8(readFile(":/docs/README.md"));
        QStringList broken;
        for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
            if (page != u"README.md" && !contents.contains(u'(' + page + u')'))
                broken << "README.md lacks " + page;
            for (const QRegularExpressionMatch& match :
                 link.globalMatch(QString::fromUtf8(readFile(":/docs/" + page)))) {
                const QUrl url = manual::urlOf(page).resolved(QUrl(match.captured(1)));
                if (url.scheme() == u"qrc" && url.path().startsWith("/docs/") &&
                    !url.path().endsWith(".json") && !leadsSomewhere(url))
                    broken << page + ": " + match.captured(1);
            }
        }
        QCOMPARE(broken.join(", "), "");
    }

    void everyPanelHasATopic()
    {
        User user("...");
        for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>())
            QVERIFY2(panelTopics().contains(dock->objectName()), qPrintable(dock->objectName()));
        for (const QString& topic : panelTopics().values() + dialogTopics().values())
            QVERIFY2(leadsSomewhere(manual::urlOf(topic)), qPrintable(topic));
    }

    void f1OpensThePageForThePanelUnderThePointer()
    {
        User user("...");
        const auto* dock = user.window().findChild<QDockWidget*>("problems");
        QCursor::setPos(dock->mapToGlobal(dock->rect().center()));
        user.press("F1");
        QCOMPARE(viewOf(user).cursorForPosition({30, 12}).block().text(), "Problems");
    }

    void aSearchLeadsToTheSection()
    {
        User user("...");
        user.press("Shift+F1");
        QTest::keyClicks(viewOf(user).window()->findChild<QLineEdit*>(), "SOFT locks\r");
        QCOMPARE(viewOf(user).source(), manual::urlOf("items.md#soft-locks"));
        QVERIFY(viewOf(user).verticalScrollBar()->value() > 0);
    }
};

MAPWRIGHT_SUITE(ManualTest)

} // namespace mapwright::test

#include "manual_test.moc"
