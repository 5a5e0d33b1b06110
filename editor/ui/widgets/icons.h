#pragma once

#include <QIcon>

namespace mapwright {

/// One of the editor's SVG icons. It is drawn afresh at any size, in `colour` or else in the
/// palette's text colour, so it follows the appearance.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace mapwright
