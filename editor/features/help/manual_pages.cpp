#include "editor/features/help/manual_pages.h"

#include "core/base/file_io.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace mapwright {

namespace manual {

namespace {

QList<Section> sectionsOfPage(const QString& name)
{
    QTextDocument document;
    document.setMarkdown(QString::fromUtf8(readFile(":/docs/" + name)));
    QList<Section> found;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            found.append(Section{urlOf(name + u'#' + anchorOf(block.text())),
                                 found.isEmpty() ? block.text() : found.first().page,
                                 block.text()});
        else if (!found.isEmpty())
            found.last().text += block.text().remove(QChar::ObjectReplacementCharacter) + u' ';
    }
    return found;
}

} // namespace

QUrl urlOf(const QString& topic)
{
    return {"qrc:/docs/" + topic};
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression marks(R"([^\w\- ])",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(marks).replace(u' ', u'-');
}

const QList<Section>& sections()
{
    static const QList<Section> all = [] {
        QList<Section> read;
        for (const QString& name : QDir(":/docs").entryList({"*.md"}, QDir::Files, QDir::Name))
            read += sectionsOfPage(name);
        return read;
    }();
    return all;
}

QList<Section> search(const QString& words)
{
    const QStringList wanted = words.simplified().split(u' ', Qt::SkipEmptyParts);
    QList<std::pair<double, const Section*>> ranked;
    for (const Section& section : sections()) {
        // The contents only repeat titles, and the architecture is not for users.
        static const QHash<QString, double> weights{{"README.md", 0}, {"architecture.md", 0.1}};
        double score = weights.value(section.url.fileName(), 1);
        for (const QString& word : wanted) {
            // A word in the heading outweighs any number of them in the text.
            const auto count = double(section.text.count(word, Qt::CaseInsensitive));
            score *=
                2 * int(section.heading.contains(word, Qt::CaseInsensitive)) + count / (count + 2);
        }
        if (score > 0)
            ranked.emplace_back(-score, &section);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    QList<Section> found;
    for (const auto& [score, section] : std::as_const(ranked))
        found << *section;
    return found;
}

} // namespace manual

} // namespace mapwright
