#pragma once

#include <QColor>
#include <QList>
#include <QPolygonF>
#include <QRectF>
#include <QStringList>
#include <utility>

namespace mapwright::godot {

/// Values as Godot's text files write them.

/// The properties of a node or a resource, or the entries of a dictionary: each name with its
/// written value.
using Entries = QList<std::pair<QString, QString>>;

QString string(const QString& text);
QString flag(bool value);
QString whole(qint64 value);
/// Returns a number that Godot reads as a float, even if it is whole.
QString real(double value);
QString vector2(QPointF point);
QString vector2i(QPoint point);
QString vector2i(QSize size);
QString rect2(const QRectF& rect);
QString rect2i(const QRect& rect);
QString colour(const QColor& value);
QString points(const QPolygonF& polygon);
QString strings(const QStringList& texts);
/// `values` are written values.
QString array(const QStringList& values);
QString dictionary(const Entries& entries);

} // namespace mapwright::godot
