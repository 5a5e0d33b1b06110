#pragma once

#include "core/search/statistics.h"

#include <QIcon>

/// How seeds, verdicts and values look and read, wherever the gallery shows them.
namespace mapwright {

inline constexpr std::array allVerdicts{SeedVerdict::Playable, SeedVerdict::Unplayable,
                                        SeedVerdict::NotGenerated};
inline constexpr QColor starColour(0xf2, 0xc1, 0x4e);

QString seedTitle(quint64 seed);
/// They tell apart with any colour vision, on a dark ground and on a light one.
QColor verdictColour(SeedVerdict verdict);
QIcon verdictIcon(SeedVerdict verdict);
/// A dot, a diamond or a square.
void paintVerdictMark(QPainter& painter, QPointF centre, double radius, SeedVerdict verdict);

/// A dash if there is no value.
QString valueText(std::optional<double> value);
/// Draws the image as large as fits, in the middle of `frame`, and returns where.
QRectF paintFitted(QPainter& painter, const QRectF& frame, const QImage& image);

} // namespace mapwright
