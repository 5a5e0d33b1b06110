#pragma once

#include <QList>
#include <QUrl>

namespace mapwright {

/// The pages of the folder `docs`, which are built into the editor.
namespace manual {

/// The text from one heading to the next.
struct Section {
    QUrl url;
    QString page;
    QString heading;
    QString text;
};

/// Returns the address of a topic, which is written as a link in the pages, such as
/// `checks.md#repair`.
QUrl urlOf(const QString& topic);
inline QUrl contents()
{
    return urlOf("README.md");
}

/// Returns the part of a link after `#` that leads to this heading.
QString anchorOf(const QString& heading);

/// Returns the sections of all pages.
const QList<Section>& sections();

/// Returns the sections that have all the words, in any letter case. The best match is first.
QList<Section> search(const QString& words);

} // namespace manual

} // namespace mapwright
