#include "editor/features/prefabs/socket_marks.h"

#include "core/base/tr.h"
#include "core/render/level_painter.h"

namespace mapwright {

namespace {

constexpr QRgb validSocketColour = 0xffffc94a;
constexpr QRgb invalidSocketColour = 0xffff4fa3;

} // namespace

void paintSocket(OverlayPainter& overlay, const Socket& socket, bool hasProblem)
{
    const QColor colour(hasProblem ? invalidSocketColour : validSocketColour);
    const QRect cells = socket.cells();
    overlay.fill(cells, faded(colour, 90));
    if (hasProblem)
        overlay.fill(cells, QBrush(colour, Qt::DiagCrossPattern));
    overlay.outline(cells, colour, hasProblem ? Qt::DashLine : Qt::SolidLine);
    const QPointF pixelOut = QPointF(socket.facing) / overlay.cellSize();
    const QPointF edge = QPointF(socket.facing) / 2;
    forEachCell(cells, [&](QPoint cell) {
        overlay.arrow(middleOf(cell), middleOf(cell) + edge + pixelOut * 16, colour);
    });

    QStringList words;
    if (socket.width > 1)
        words.append(Tr::tr("%1 wide").arg(socket.width));
    if (!socket.tag.isEmpty())
        words.append(QFontMetrics(QFont()).elidedText(socket.tag, Qt::ElideRight, 90));
    // To the left or right of a room there is space only for short lines.
    const QPointF anchor =
        QRectF(cells).center() + edge + pixelOut * (socket.facing.x() != 0 ? 44 : 28);
    const QStringList lines = socket.facing.x() != 0 ? words : QStringList(words.join(u" · "));
    for (int line = 0; line < lines.size() && !words.isEmpty(); ++line)
        overlay.label(anchor, lines[line], 12, 15 * line - 7.5 * double(lines.size() - 1));
}

void paintProblemCell(OverlayPainter& overlay, QPoint cell)
{
    const QColor colour(invalidSocketColour);
    overlay.fill(QRect(cell, cell), QBrush(colour, Qt::DiagCrossPattern));
    overlay.outline(QRect(cell, cell), colour, Qt::DashLine);
}

QPixmap prefabPicture(const Workspace& workspace, const Prefab& prefab, QSize size,
                      double pixelRatio)
{
    const QImage art = renderThumbnail(workspace.project(), workspace.current().levelFor(prefab),
                                       size.shrunkBy({4, 4, 4, 4}) * pixelRatio);
    QPixmap picture(size * pixelRatio);
    picture.fill(voidColour);
    QPainter painter(&picture);
    painter.translate((picture.width() - art.width()) / 2.0,
                      (picture.height() - art.height()) / 2.0);
    painter.drawImage(0, 0, art);
    painter.scale(double(art.width()) / prefab.cells.width(),
                  double(art.height()) / prefab.cells.height());
    for (const Socket& socket : prefab.sockets)
        painter.fillRect(QRectF(socket.cells()), QColor(validSocketColour));
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

PrefabLook PrefabLook::of(const Workspace& workspace)
{
    const Project& project = workspace.project();
    const Level& home = workspace.current().homeLevel();
    return {project.legend, project.tilesets, project.themes,
            home.theme,     home.tileSize,    home.rules.movement.view};
}

} // namespace mapwright
