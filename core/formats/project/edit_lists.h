#pragma once

#include "core/formats/json_node.h"
#include "core/model/layer.h"

#include <QDir>

/// The lists in a project file that hold hand edits, made so that git can merge them.
///
/// Git merges two changes only if an unchanged line lies between them. So a list is cut into slots
/// by dividers, which are always written and unique in the file, and each edit goes into the slot
/// for its place. An edit says all about itself: where it stands in the list means nothing.
namespace mapwright {

bool isDivider(const QJsonValue& item);

/// The items of a list, without its dividers.
QList<JsonNode> editsIn(const JsonNode& list);

/// A slot for each row. `grids` has a list of row texts under each key, and an edit has the texts
/// of one row under those keys, with its `y`. `owner` is a name for the list, unique in the file.
QJsonArray writeRowEdits(const QString& owner, int height, const QJsonObject& grids);

/// The layer's `paint` and `deleted`, and `nextObjectId` unless that is 0.
QJsonArray writeObjectEdits(const QString& owner, const ObjectLayer& layer, int nextObjectId,
                            const QDir& folder);
/// Fills the layer's `paint` and `deleted`, and raises `nextObjectId` past their ids.
void readObjectEdits(const JsonNode& list, ObjectLayer& layer, int& nextObjectId,
                     const QDir& folder);

/// Objects are drawn in the order of their ids, except that one with `before` is moved in front of
/// that older one. Returns the `before` of each of `ids`, or 0. A new object changes no other's.
QList<int> drawingOrderLinks(const QList<int>& ids);

} // namespace mapwright
