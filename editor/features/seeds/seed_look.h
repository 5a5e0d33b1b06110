#pragma once

#include "core/search/statistics.h"

#include <QIcon>

/// Colours, marks and texts for seeds, verdicts and values, shared by all gallery pages.
namespace mapwright {

inline constexpr std::array allVerdicts{SeedVerdict::Playable, SeedVerdict::Unplayable,
                                        SeedVerdict::NotGenerated};
inline constexpr QColor starColour(0xf2, 0xc1, 0x4e);

QString seedTitle(quint64 seed);
/// Returns a colour that is distinguishable with any colour vision, on dark and light backgrounds.
QColor verdictColour(SeedVerdict verdict);
QIcon verdictIcon(SeedVerdict verdict);
/// Draws a dot, a diamond or a square, depending on the verdict.
void paintVerdictMark(QPainter& painter, QPointF centre, double radius, SeedVerdict verdict);

/// Formats the value. Returns a dash if there is no value.
QString valueText(std::optional<double> value);
/// Draws the image centred in `frame` at the maximum size that fits, and returns its rectangle.
QRectF paintFitted(QPainter& painter, const QRectF& frame, const QImage& image);

} // namespace mapwright
