#include "editor/features/seeds/seed_look.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/icons.h"

#include <QLocale>
#include <QPainter>

namespace mapwright {

QString seedTitle(quint64 seed)
{
    return Tr::tr("Seed %1").arg(seed);
}

QColor verdictColour(SeedVerdict verdict)
{
    constexpr std::array<QRgb, 3> colours{0x4596e6, 0xe8862a, 0x8b8899};
    return colours[std::size_t(verdict)];
}

QIcon verdictIcon(SeedVerdict verdict)
{
    constexpr std::array names{"ok", "warning", "error"};
    return icon(names[std::size_t(verdict)], verdictColour(verdict));
}

void paintVerdictMark(QPainter& painter, QPointF centre, double radius, SeedVerdict verdict)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(verdictColour(verdict));
    if (verdict == SeedVerdict::Playable) {
        painter.drawEllipse(centre, radius, radius);
    } else if (verdict == SeedVerdict::Unplayable) {
        const double tip = radius * 1.35;
        painter.drawPolygon(
            QPolygonF({{0, -tip}, {tip, 0}, {0, tip}, {-tip, 0}}).translated(centre));
    } else {
        painter.drawRect(QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre));
    }
}

QString valueText(std::optional<double> value)
{
    return value ? QLocale().toString(*value, 'g', 12) : QString("–");
}

QRectF paintFitted(QPainter& painter, const QRectF& frame, const QImage& image)
{
    QRectF place({}, QSizeF(image.size()).scaled(frame.size(), Qt::KeepAspectRatio));
    place.moveCenter(frame.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, image);
    return place;
}

} // namespace mapwright
