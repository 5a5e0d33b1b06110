#pragma once

#include "core/model/items.h"
#include <vector>

namespace mapwright {

/// An entity or a terrain that has item rules.
struct ItemSite {
    /// An object of any level, by the id of the level and its own.
    using Reference = std::pair<int, int>;

    ItemRules rules;
    /// For a lever or a gate, the object that it is, and those that its properties refer to.
    Reference object;
    QList<Reference> references;

    bool operator==(const ItemSite&) const = default;
};

/// How a move meets an ItemSite.
struct Touch {
    enum Kind : quint8 {
        /// The character was on the site already, or it is a terrain.
        Stay,
        /// The character steps onto the site, so it toggles its items.
        Enter,
        /// The character starts or lands on a site that cannot block. It only gives its items.
        Land,
    };

    /// An index into the sites of a NavGrid, or of an ItemLogic.
    int site = 0;
    Kind kind = Stay;

    auto operator<=>(const Touch&) const = default;
};

/// All the sites that one move meets.
using Touches = std::vector<Touch>;

} // namespace mapwright
