#include "core/analysis/body_marks.h"

#include "core/movement/export_marks.h"

namespace mapwright::bodies {

QString godotNodeOf(const MapObject& object, const TileData* tile)
{
    const auto nodeOf = [](const Properties& properties, const QString& className) {
        const QVariant stated = export_marks::valueOf(properties, godotNode);
        return (stated.isValid() ? stated.toString() : className).toLower();
    };
    const QString own = nodeOf(object.properties, object.type);
    return own.isEmpty() && tile ? nodeOf(tile->properties, tile->className) : own;
}

bool isStaticGodotBody(const QString& node)
{
    return node == u"staticbody" || node == u"collision";
}

bool isMovingGodotBody(const QString& node)
{
    return node == u"characterbody" || node == u"rigidbody" || node == u"animatablebody";
}

bool isFixedInExcalibur(const MapObject& object)
{
    return export_marks::valueOf(object.properties, excaliburType).toString().toLower() == u"fixed";
}

bool isSolidInExcalibur(const Layer& layer)
{
    return export_marks::valueOf(layer.properties, excaliburSolid).toBool();
}

bool isSolidInUnity(const Layer& layer)
{
    const QVariant isTrigger = export_marks::valueOf(layer.properties, unityTrigger);
    return isTrigger.isValid() && !isTrigger.toBool();
}

} // namespace mapwright::bodies
