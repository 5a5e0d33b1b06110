#include "core/formats/project/conventions_json.h"

#include "core/formats/project/json_fields.h"
#include "core/formats/value_names.h"

namespace mapwright {

namespace {

const auto& conventionsRecord()
{
    using namespace fields;
    static const Record warps{Field{"level", &WarpProperties::level, text},
                              Field{"entity", &WarpProperties::entity, text},
                              Field{"x", &WarpProperties::x, text},
                              Field{"y", &WarpProperties::y, text}};
    static const Record record{
        Field{"blockingLayers", &Conventions::blockingLayers, texts},
        Field{"blockingTiles", &Conventions::blockingTiles,
              byKey(listOf(whole(0, TileRef::lastIndex)))},
        Field{"blockingProperties", &Conventions::blockingProperties, texts},
        Field{"blockingShapes", &Conventions::shapesBlock, flag},
        Field{"empty", &Conventions::emptyCell, choice<Conventions::EmptyCell>(emptyCellNames)},
        Field{"entities", &Conventions::entities, byKey(word)},
        Field{"goal", &Conventions::goal, choice<Goal>(goalNames)},
        Field{"legend", &Conventions::symbols, byKey(word)},
        Field{"warps", &Conventions::warps, warps}};
    return record;
}

} // namespace

QJsonObject writeConventions(const Conventions& conventions)
{
    return conventionsRecord().write(conventions, {});
}

Conventions readConventions(const JsonNode& node)
{
    return conventionsRecord().read(node, {});
}

} // namespace mapwright
