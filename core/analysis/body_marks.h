#pragma once

#include "core/model/tileset.h"

/// The classes and properties that make an engine's loader create a physics body.
namespace mapwright::bodies {

/// On an object or a tile: the node type that YATI creates. It overrides the class.
inline constexpr QStringView godotNode = u"godot_node_type";
/// On an object: `Fixed` makes it a wall in Excalibur.
inline constexpr QStringView excaliburType = u"collisiontype";
/// On a tile layer: true makes its tiles walls in Excalibur.
inline constexpr QStringView excaliburSolid = u"solid";
/// On an object layer: false makes its shapes walls in Unity.
inline constexpr QStringView unityTrigger = u"unity:IsTrigger";

/// Returns the node type that YATI uses, in lower case. `tile` is the data of a tile object's tile,
/// and may be null.
QString godotNodeOf(const MapObject& object, const TileData* tile);
bool isStaticGodotBody(const QString& node);
bool isMovingGodotBody(const QString& node);

bool isFixedInExcalibur(const MapObject& object);
bool isSolidInExcalibur(const Layer& layer);
bool isSolidInUnity(const Layer& layer);

} // namespace mapwright::bodies
