#pragma once

#include "core/base/error.h"
#include "core/base/file_io.h"
#include "core/base/random.h"
#include "core/formats/project/built_in.h"
#include "core/formats/text_map.h"

#include <QDirIterator>
#include <QTest>

/// Fails the test, showing `text`, unless `part` is in it.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& whole = (text);                                                             \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                         \
    } while (false)

namespace mapwright::test {

/// The message of the Error that `work` throws; empty if it throws none.
template <typename Work>
QString errorOf(const Work& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

/// A level in the standard legend, from rows with `/` between them.
inline Level levelOf(QByteArray rows)
{
    return readTextLevel(Legend::standard(), rows.replace('/', '\n'), "test");
}

/// What the level shows, in the form that levelOf() takes.
inline QByteArray rowsOf(const Level& level)
{
    return writeTextLevel(Legend::standard(), level).chopped(1).replace('\n', '/');
}

inline TerrainId terrainId(QStringView key)
{
    return Legend::standard().terrain(key)->id;
}

inline int between(Random& random, int minimum, int maximum)
{
    return minimum + int(random.below(maximum - minimum + 1));
}

inline QPoint cellWithin(Random& random, const QRect& rect)
{
    const int x = between(random, rect.left(), rect.right());
    return {x, between(random, rect.top(), rect.bottom())};
}

inline QRect rectWithin(Random& random, const QRect& rect)
{
    const QPoint first = cellWithin(random, rect);
    return {first, cellWithin(random, {first, rect.bottomRight()})};
}

inline QSize sizeUpTo(Random& random, int side)
{
    const QPoint corner = cellWithin(random, {1, 1, side, side});
    return {corner.x(), corner.y()};
}

/// Rows for levelOf(), each character drawn from `alphabet`.
inline QByteArray randomRows(Random& random, QSize size, const QByteArray& alphabet)
{
    QByteArrayList rows(size.height());
    forEachCell(QRect({}, size),
                [&](QPoint cell) { rows[cell.y()] += alphabet[random.below(alphabet.size())]; });
    return rows.join('/');
}

/// All files and folders below `folder`, hidden ones too, as sorted relative paths.
inline QStringList contentsOf(const QString& folder)
{
    QStringList paths;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext())
        paths.append(QDir(folder).relativeFilePath(entries.next()));
    paths.sort();
    return paths;
}

} // namespace mapwright::test
