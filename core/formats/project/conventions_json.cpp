#include "core/formats/project/conventions_json.h"

#include "core/base/tr.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/project/movement_json.h"
#include "core/formats/value_names.h"

namespace mapwright {

namespace {

const auto& namedCellsRecord()
{
    using namespace fields;
    static const Record record{
        Field{"layers", &NamedCells::layers, texts},
        Field{"tiles", &NamedCells::tiles, byKey(listOf(whole(0, TileRef::lastIndex)))},
        Field{"properties", &NamedCells::properties, texts},
        Field{"classes", &NamedCells::classes, texts}};
    return record;
}

QJsonObject writeKinds(const QMap<SideKind, NamedCells>& kinds)
{
    QJsonObject json;
    for (const auto& [kind, named] : kinds.asKeyValueRange())
        json[sideKindNames[int(kind)]] = namedCellsRecord().write(named, {});
    return json;
}

QMap<SideKind, NamedCells> readKinds(const JsonNode& node)
{
    QMap<SideKind, NamedCells> kinds;
    for (const QString& name : node.keys()) {
        if (!sideKindNames.contains(name))
            node[name].fail(Tr::tr("expected %1").arg(sideKindNames.join(", ")));
        kinds[SideKind(sideKindNames.indexOf(name))] = namedCellsRecord().read(node[name], {});
    }
    return kinds;
}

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
        Field{"warps", &Conventions::warps, warps},
        Field{"kinds", &Conventions::kinds, Codec{writeKinds, readKinds}},
        Field{"movement", &Conventions::movement, optional(Codec{writeMovement, readMovement})}};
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
