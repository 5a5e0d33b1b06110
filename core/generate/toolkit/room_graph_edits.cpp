#include "core/generate/toolkit/room_graph_edits.h"

#include "core/base/error.h"

namespace mapwright {

RoomGraph roomGraphOf(const Step& step)
{
    try {
        return parseRoomGraph(step.parameters.value("graph").toString());
    } catch (const Error&) {
        return {};
    }
}

} // namespace mapwright
