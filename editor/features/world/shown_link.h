#pragma once

#include "core/edit/link_edits.h"
#include <QRgb>

namespace mapwright {

inline constexpr QRgb linkColour = 0xffffd166;
inline constexpr QRgb brokenLinkColour = 0xffff4d5e;
/// For the links that a map's own objects make.
inline constexpr QRgb warpColour = 0xffd9a0ff;

/// A link with what its ends stand for at present.
struct ShownLink {
    WorldLink link;
    /// Unset for a broken end.
    std::optional<LinkSpot> from;
    std::optional<LinkSpot> to;
    /// True for a link that is not in World::links, and so can be changed only through its object.
    bool isWarp = false;
    /// True if an end is missing, or only one is in the world.
    bool isBroken = false;

    QRgb colour() const
    {
        if (isBroken)
            return brokenLinkColour;
        return isWarp ? warpColour : linkColour;
    }
};

/// Returns the links that have an end in this level, or with 0 all links.
QList<ShownLink> shownLinksOf(const Project& project, int levelId = 0);

/// Returns the name of one end for the user, even if it is broken.
QString describeEnd(const Project& project, const LinkEnd& end);

} // namespace mapwright
