#pragma once

#include <QHash>
#include <QStringList>
#include <QUrl>

/// The rules by which a level is checked, as properties of a Tiled map. All their names begin with
/// `mapwright_`, and their values are plain strings, numbers and switches. docs/checks.md lists
/// them.
namespace mapwright::map_rules {

inline constexpr QStringView goal = u"mapwright_goal";
inline constexpr QStringView neighbours = u"mapwright_neighbours";
inline constexpr QStringView cutsCorners = u"mapwright_cut_corners";
inline constexpr QStringView characterWidth = u"mapwright_character_width";
inline constexpr QStringView smallestPocket = u"mapwright_smallest_pocket";
inline constexpr QStringView blockingLayers = u"mapwright_blocking_layers";
inline constexpr QStringView blockingTiles = u"mapwright_blocking_tiles";
inline constexpr QStringView entities = u"mapwright_entities";
inline constexpr QStringView intended = u"mapwright_intended";

/// In the order of EntityType::Role.
inline QStringList roleWords()
{
    return {"none", "start", "exit", "key", "locked_door", "one_way", "teleporter"};
}

inline QStringList colourWords()
{
    return {"red", "green", "blue", "yellow"};
}

/// Writes the signs that part a list's items, and spaces at either end, as %XX.
inline QString escaped(const QString& name)
{
    QString text;
    for (qsizetype index = 0; index < name.size(); ++index) {
        const QChar sign = name[index];
        const bool isAtEnd = index == 0 || index == name.size() - 1;
        if (QStringView(u"%;=#").contains(sign) || sign < u' ' || (isAtEnd && sign.isSpace()))
            text += QString::fromLatin1(QUrl::toPercentEncoding(sign));
        else
            text += sign;
    }
    return text;
}

inline QString unescaped(const QString& text)
{
    return QUrl::fromPercentEncoding(text.toUtf8());
}

/// How each of `names` is referred to: a repeated or empty one has its number, as in `walls#2`.
inline QStringList referencesTo(const QStringList& names)
{
    QHash<QString, int> counts;
    QStringList references;
    for (const QString& name : names) {
        const int number = ++counts[name];
        references.append(escaped(name) +
                          (number > 1 || name.isEmpty() ? QString("#%1").arg(number) : QString()));
    }
    return references;
}

} // namespace mapwright::map_rules
