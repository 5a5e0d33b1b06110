#pragma once

#include "core/formats/json_node.h"
#include "core/model/layer.h"

#include <QDir>

/// The lists of hand edits in a project file, designed so that git can merge them.
///
/// Git merges two changes only if there is an unchanged line between them. So dividers split a list
/// into slots, and each edit goes into the slot for its position. Dividers are always written and
/// are unique in the file. Each edit is self-contained: its position in the list has no meaning.
namespace mapwright {

bool isDivider(const QJsonValue& item);

/// Returns the items of a list, without its dividers.
QList<JsonNode> editsIn(const JsonNode& list);

/// Returns an edit list with one slot per row. `grids` has a list of row strings under each key. An
/// edit has one row's strings under the same keys, and its `y`. `owner` is a name for the list that
/// is unique in the file.
QJsonArray writeRowEdits(const QString& owner, int height, const QJsonObject& grids);

/// Returns an edit list with the layer's `paint` and `deleted`, and `nextObjectId` unless it is 0.
QJsonArray writeObjectEdits(const QString& owner, const ObjectLayer& layer, int nextObjectId,
                            const QDir& folder);
/// Fills the layer's `paint` and `deleted`, and raises `nextObjectId` above their ids.
void readObjectEdits(const JsonNode& list, ObjectLayer& layer, int& nextObjectId,
                     const QDir& folder);

/// Returns the `before` link for each of `ids`, or 0 for none. Objects are drawn in id order,
/// except that an object with a `before` link is drawn before that older object. Adding an object
/// does not change the links of other objects.
QList<int> drawingOrderLinks(const QList<int>& ids);

} // namespace mapwright
