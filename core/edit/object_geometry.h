#pragma once

#include "core/edit/object_edits.h"
#include "core/edit/object_view.h"

/// Finding and reshaping objects. All lengths are in cells.
namespace mapwright {

MAPWRIGHT_EXPORT QPointF centreOf(const MapObject& object);

/// Rotates an object about its own centre, to an angle that is kept from 0 up to 360.
MAPWRIGHT_EXPORT void setRotation(MapObject& object, double degrees);
MAPWRIGHT_EXPORT void rotateAbout(MapObject& object, QPointF pivot, double degrees);

/// Stretches an object until it fills `box`, given in its own coordinates.
MAPWRIGHT_EXPORT void stretchTo(MapObject& object, const QRectF& box);

/// The index of the point that ends the edge within `reach` of `at`, or -1.
MAPWRIGHT_EXPORT qsizetype edgeNear(const ObjectView& view, const MapObject& object, QPointF at,
                                    double reach);

/// The shown objects of visible, unlocked layers, in drawing order, that touch `area`.
MAPWRIGHT_EXPORT QList<ObjectRef> objectsTouching(const Legend& legend, const Level& level,
                                                  const QRectF& area);

/// Of the objects within `reach` of `at`, the smallest, so that none hides behind a larger one.
MAPWRIGHT_EXPORT std::optional<ObjectRef> objectAt(const Legend& legend, const Level& level,
                                                   QPointF at, double reach);

/// The box around those of the objects that are there.
MAPWRIGHT_EXPORT QRectF boundsOf(const Level& level, const QList<ObjectRef>& objects);

/// As much of `shift` as takes none of the entities among the objects further out of the level.
MAPWRIGHT_EXPORT QPointF shiftWithin(const Level& level, const QList<ObjectRef>& objects,
                                     QPointF shift);
/// The object that a property of the type Object names.
MAPWRIGHT_EXPORT std::optional<ObjectRef> objectWithId(const Level& level, int id);

} // namespace mapwright
