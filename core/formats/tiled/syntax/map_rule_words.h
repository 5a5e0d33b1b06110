#pragma once

#include "core/formats/value_names.h"
#include "core/model/level_rules.h"
#include <QHash>
#include <QStringList>
#include <QUrl>
#include <array>

/// The rules for checking a level, stored as properties of a Tiled map. All names begin with
/// `mapwright_`, and the values are plain strings, numbers and booleans. See docs/conventions.md.
namespace mapwright::map_rules {

inline constexpr QStringView prefix = u"mapwright_";
inline constexpr QStringView goal = u"mapwright_goal";
inline constexpr QStringView neighbours = u"mapwright_neighbours";
inline constexpr QStringView cutsCorners = u"mapwright_cut_corners";
inline constexpr QStringView characterWidth = u"mapwright_character_width";
inline constexpr QStringView minPocketCells = u"mapwright_smallest_pocket";
inline constexpr QStringView blockingLayers = u"mapwright_blocking_layers";
inline constexpr QStringView blockingTiles = u"mapwright_blocking_tiles";
inline constexpr QStringView blockingProperties = u"mapwright_blocking_properties";
inline constexpr QStringView emptyCell = u"mapwright_empty";
inline constexpr QStringView entityNames = u"mapwright_entity_names";
inline constexpr QStringView entities = u"mapwright_entities";
inline constexpr QStringView intended = u"mapwright_intended";
inline constexpr QStringView warps = u"mapwright_warps";

/// The parts of `warps`, which lists them as `PART=PROPERTY`.
struct WarpPart {
    QStringView word;
    QString WarpProperties::*property = nullptr;
};
inline constexpr auto warpParts = std::to_array<WarpPart>({{u"level", &WarpProperties::level},
                                                           {u"entity", &WarpProperties::entity},
                                                           {u"x", &WarpProperties::x},
                                                           {u"y", &WarpProperties::y}});

/// The lists of Conventions::kinds. Each is a property such as `mapwright_ladder_layers`.
struct KindList {
    QStringView word;
    QStringList NamedCells::*names = nullptr;
};
inline constexpr auto kindLists = std::to_array<KindList>({{u"layers", &NamedCells::layers},
                                                           {u"properties", &NamedCells::properties},
                                                           {u"classes", &NamedCells::classes}});
inline constexpr QStringView kindTiles = u"tiles";

inline QString kindProperty(SideKind kind, QStringView list)
{
    return prefix.toString() + sideKindNames[int(kind)] + u'_' + list.toString();
}

/// Escapes list separators, control characters, and leading or trailing spaces as %XX.
inline QString escaped(const QString& name)
{
    QString text;
    for (qsizetype index = 0; index < name.size(); ++index) {
        const QChar character = name[index];
        const bool isAtEnd = index == 0 || index == name.size() - 1;
        if (QStringView(u"%;=#").contains(character) || character < u' ' ||
            (isAtEnd && character.isSpace()))
            text += QString::fromLatin1(QUrl::toPercentEncoding(character));
        else
            text += character;
    }
    return text;
}

inline QString unescaped(const QString& text)
{
    return QUrl::fromPercentEncoding(text.toUtf8());
}

/// Returns a unique reference for each name. A repeated or empty name gets a number, as in
/// `walls#2`.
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
