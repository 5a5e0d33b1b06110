#pragma once

#include "tests/plugins/trial.h"

#include <QHash>

/// Plain searches over text maps, which share no code with the generators.
namespace mapwright::test::survey {

inline const QString blocking = "#~^ ";

bool isOpen(const Rows& rows, QPoint cell, const QString& blocked = blocking);
QList<QPoint> openCells(const Rows& rows, const QString& blocked = blocking);
int openSides(const Rows& rows, QPoint cell);
/// The minimum number of steps to each reachable cell.
QHash<QPoint, int> stepsFrom(const Rows& rows, QPoint start, const QString& blocked = blocking);
int regionCount(const Rows& rows, const QString& blocked = blocking);
/// Whether the map's edge holds only that character.
bool isRimmedBy(const Rows& rows, QChar character);

/// Appends a step to the trial's recipe.
Trial& addStep(Trial& trial, const QString& generator, const QVariantMap& parameters = {});
/// A level that is all paint, with one finishing step.
Trial paintedTrial(const Rows& rows, const QString& generator, const QVariantMap& parameters = {});
/// The level that the seed gives, with its paint and entities.
Rows shownRows(Trial& trial, quint64 seed);
/// The same, without the last step.
Rows rowsBeforeLastStep(Trial trial, quint64 seed);

} // namespace mapwright::test::survey
