#pragma once

#include "core/analysis/check.h"
#include "core/formats/text_map.h"
#include "core/play/autopilot.h"

namespace mapwright::test {

inline Level sideLevel(const QStringList& rows, const SideRules& rules = {}, int width = 1)
{
    Level level = readTextLevel(Legend::standard(), rows.join(u'\n').toUtf8(), "side");
    level.rules.movement = {.width = width, .view = View::Side, .side = rules};
    return level;
}

inline Report checkSide(const QStringList& rows, const SideRules& rules = {}, int width = 1)
{
    return checkLevel(Legend::standard(), sideLevel(rows, rules, width));
}

/// Returns true if pressing the keys of these moves brings a living character onto an exit.
inline bool keysReachExit(const NavWorld& world, const QList<RouteMove>& moves)
{
    Platformer play(world, world.start.value());
    for (const RouteTick& tick : keysFor(world, moves))
        play.tick(tick.keys);
    return !play.isDead() && world.isGoal(play.spot());
}

} // namespace mapwright::test
