#pragma once

#include "core/edit/object_edits.h"
#include "core/edit/object_view.h"

/// Functions to find and reshape objects. All lengths are in cells.
namespace mapwright {

MAPWRIGHT_EXPORT QPointF centreOf(const MapObject& object);

/// Rotates an object about its centre. The angle is normalised to [0, 360).
MAPWRIGHT_EXPORT void setRotation(MapObject& object, double degrees);
MAPWRIGHT_EXPORT void rotateAbout(MapObject& object, QPointF pivot, double degrees);

/// Stretches an object to fill `box`, which is in the object's local coordinates.
MAPWRIGHT_EXPORT void stretchTo(MapObject& object, const QRectF& box);

/// Returns the index of the end point of an edge within `reach` of `at`, or -1 if there is none.
MAPWRIGHT_EXPORT qsizetype edgeNear(const ObjectView& view, const MapObject& object, QPointF at,
                                    double reach);

/// Returns the shown objects of visible, unlocked layers that touch `area`, in drawing order.
MAPWRIGHT_EXPORT QList<ObjectRef> objectsTouching(const Legend& legend, const Level& level,
                                                  const QRectF& area);

/// Returns about the number of objectsTouching(), without looking at the objects.
MAPWRIGHT_EXPORT qsizetype countObjectsAround(const Level& level, const QRectF& area);
/// Returns the smallest object within `reach` of `at`, or nullopt. Preferring the smallest lets the
/// user pick an object that is behind a larger one.
MAPWRIGHT_EXPORT std::optional<ObjectRef> objectAt(const Legend& legend, const Level& level,
                                                   QPointF at, double reach);

/// Returns the bounding box of the objects. Ignores objects that no longer exist.
MAPWRIGHT_EXPORT QRectF boundsOf(const Level& level, const QList<ObjectRef>& objects);

/// Returns `shift`, limited so that no entity among the objects moves further out of the level.
MAPWRIGHT_EXPORT QPointF shiftWithin(const Level& level, const QList<ObjectRef>& objects,
                                     QPointF shift);
/// Returns `shift`, limited so that `box` does not move further out of the level.
MAPWRIGHT_EXPORT QPointF shiftWithin(const Level& level, const QRectF& box, QPointF shift);

/// Returns the object with this id (the value of an Object property), or nullopt.
MAPWRIGHT_EXPORT std::optional<ObjectRef> objectWithId(const Level& level, int id);

} // namespace mapwright
