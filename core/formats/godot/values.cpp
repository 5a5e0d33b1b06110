#include "core/formats/godot/values.h"

#include <QLocale>
#include <cmath>

namespace mapwright::godot {

namespace {

QString constructed(const char* type, const QList<double>& numbers)
{
    // Godot's vectors have single precision.
    constexpr int digits = 9;
    QStringList parts;
    for (const double number : numbers)
        parts << QString::number(std::abs(number) < 1e-9 ? 0 : number, 'g', digits);
    return type + (u'(' + parts.join(", ") + u')');
}

} // namespace

QString string(const QString& text)
{
    QString written(u'"');
    for (const QChar character : text) {
        if (character == u'"' || character == u'\\')
            written += u'\\' + character;
        else if (character.unicode() >= u' ')
            written += character;
        else if (!character.isNull())
            written += QString::asprintf("\\u%04x", uint(character.unicode()));
    }
    return written + u'"';
}

QString flag(bool value)
{
    return value ? "true" : "false";
}

QString whole(qint64 value)
{
    return QString::number(value);
}

QString real(double value)
{
    if (std::isinf(value))
        return value < 0 ? "inf_neg" : "inf";
    const QString text = QString::number(value, 'g', QLocale::FloatingPointShortest);
    return std::isnan(value) || text.contains(u'.') || text.contains(u'e') ? text : text + ".0";
}

QString vector2(QPointF point)
{
    return constructed("Vector2", {point.x(), point.y()});
}

QString vector2i(QPoint point)
{
    return QString("Vector2i(%1, %2)").arg(point.x()).arg(point.y());
}

QString vector2i(QSize size)
{
    return vector2i(QPoint(size.width(), size.height()));
}

QString rect2(const QRectF& rect)
{
    return constructed("Rect2", {rect.x(), rect.y(), rect.width(), rect.height()});
}

QString rect2i(const QRect& rect)
{
    return QString("Rect2i(%1, %2, %3, %4)")
        .arg(rect.x())
        .arg(rect.y())
        .arg(rect.width())
        .arg(rect.height());
}

QString colour(const QColor& value)
{
    return constructed("Color", {value.redF(), value.greenF(), value.blueF(), value.alphaF()});
}

QString points(const QPolygonF& polygon)
{
    QList<double> numbers;
    for (const QPointF point : polygon)
        numbers << point.x() << point.y();
    return constructed("PackedVector2Array", numbers);
}

QString strings(const QStringList& texts)
{
    QStringList values;
    for (const QString& text : texts)
        values << string(text);
    return array(values);
}

QString array(const QStringList& values)
{
    return u'[' + values.join(", ") + u']';
}

QString dictionary(const Entries& entries)
{
    QStringList parts;
    for (const auto& [name, value] : entries)
        parts << string(name) + ": " + value;
    return u'{' + parts.join(", ") + u'}';
}

} // namespace mapwright::godot
