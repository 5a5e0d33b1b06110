#include "editor/features/welcome/samples.h"

#include "core/base/tr.h"

namespace mapwright {

QList<Sample> builtInSamples()
{
    return {{"shrine", Tr::tr("Sunken shrine"), Tr::tr("A dungeon around a hand-made room."),
             Tr::tr("The shrine with the moat was painted by hand, and locked.")},
            {"tower", Tr::tr("Watchtower"), Tr::tr("A platformer with proven jumps."),
             Tr::tr("The tower with the ladder was painted by hand, and locked.")},
            {"isle", Tr::tr("Smugglers' isle"), Tr::tr("A world of three linked levels."),
             Tr::tr("The pier on the island was painted by hand, and locked.")},
            {"garden", Tr::tr("Hedge garden"), Tr::tr("A Tiled map with its own tileset."),
             Tr::tr("The pond and the path were drawn by hand. The hedges are generated in the "
                    "map's own tiles.")}};
}

} // namespace mapwright
