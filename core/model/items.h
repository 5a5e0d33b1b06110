#pragma once

#include "core/base/export.h"
#include "core/model/property.h"
#include <QStringList>

namespace mapwright {

/// What an entity or a terrain does with items. An item is any name, and needs no definition. The
/// rules are string fields with commas between the names, so a type has defaults, an entity can
/// override them, and exports carry them. See docs/items.md.
struct MAPWRIGHT_EXPORT ItemRules {
    static constexpr QLatin1StringView givesField{"gives"};
    static constexpr QLatin1StringView needsField{"needs"};
    static constexpr QLatin1StringView usesUpField{"uses_up"};
    static constexpr QLatin1StringView togglesField{"toggles"};
    /// What the standard lever toggles. Each level has its own of this item, and of any other whose
    /// name begins with it. All other items are carried from level to level.
    static constexpr QLatin1StringView leverItem{"lever"};
    /// Before a name in `needs`, this means that the item must not be held.
    static constexpr char16_t negation = u'!';

    /// Given on the first touch. A repeated name gives several.
    QStringList gives;
    /// It blocks unless these are held. A repeated name needs several.
    QStringList needs;
    /// The first step onto it uses these up, and then it stays open. Without them, it blocks.
    QStringList usesUp;
    /// Each step onto it switches these on or off.
    QStringList toggles;

    /// Reads the rules from the fields of those names, in any letter case. A field may be a string,
    /// an enum or a list of them.
    static ItemRules in(const Properties& fields);
    /// Sets the four fields to these rules. The field of an empty rule is removed.
    void writeInto(Properties& fields) const;

    bool isEmpty() const { return *this == ItemRules(); }
    bool canBlock() const { return !needs.isEmpty() || !usesUp.isEmpty(); }
    bool operator==(const ItemRules&) const = default;
};

/// Returns the names in a list with commas between them, without the spaces around them.
MAPWRIGHT_EXPORT QStringList splitItems(const QString& text);
/// Returns the item that an entry of ItemRules::needs is about, without its negation.
MAPWRIGHT_EXPORT QString itemOfNeed(const QString& need);

} // namespace mapwright
