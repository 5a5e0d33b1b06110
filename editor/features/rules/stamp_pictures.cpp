#include "editor/features/rules/stamp_pictures.h"

#include "editor/ui/widgets/legend_icons.h"

#include <QPainter>

namespace mapwright {

StampPictures::StampPictures(const Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.document(), &Document::imageChanged, this, [this] { m_art.reset(); });
}

QIcon StampPictures::iconOf(const RuleStamp& stamp, QSize cellSize)
{
    if (!m_art || !m_art->isFor(m_workspace.project(), cellSize))
        m_art.emplace(m_workspace.project(), cellSize);
    const auto boxOf = [&](const RuleStamp::Tile& part) {
        const QSize size = m_art->tile(part.tile).size();
        return QRect(part.offset - QPoint(0, size.height()), size);
    };
    QRect bounds;
    for (const RuleStamp::Tile& part : stamp.tiles)
        bounds |= boxOf(part);
    if (bounds.isEmpty())
        return {};

    constexpr int maxSide = 256;
    const double scale = std::min(1.0, double(maxSide) / std::max(bounds.width(), bounds.height()));
    QImage picture((bounds.size() * scale).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    // Dark art must stand out on a dark panel.
    picture.fill(QColor(0x80, 0x80, 0x90, 0x70));
    QPainter painter(&picture);
    painter.scale(scale, scale);
    for (const RuleStamp::Tile& part : stamp.tiles)
        painter.drawImage(boxOf(part).topLeft() - bounds.topLeft(), m_art->tile(part.tile));
    painter.end();
    return pixelIcon(picture);
}

} // namespace mapwright
