#pragma once

#include "tests/core/fixtures.h"

#include <QImage>

// Qt 6.4's moc cannot parse raw strings correctly.
#ifndef Q_MOC_RUN

/// Tiled maps, written as text, that hold all the ways in which a tile can be drawn.
namespace mapwright::test {

/// Every pixel has its own colour, so any flip or shift shows. Some are the transparent colour.
inline void writeGalleryImage(const QString& path, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    forEachCell(image.rect(), [&](QPoint at) {
        image.setPixel(at, (at.x() + 2 * at.y()) % 7 == 0
                               ? qRgb(255, 0, 255)
                               : qRgb(at.x() * 5 % 256, at.y() * 9 % 256, size.width()));
    });
    QDir().mkpath(QFileInfo(path).path());
    image.save(path);
}

/// The attributes of `<map>` for each layout that Tiled 1.8 knows.
inline QStringList galleryLayouts()
{
    QStringList layouts{R"(orientation="isometric")"};
    for (const QString order : {"right-down", "right-up", "left-down", "left-up"})
        layouts << QString(R"(orientation="orthogonal" renderorder="%1")").arg(order);
    for (const QString orientation : {"staggered", "hexagonal"}) {
        for (const QString stagger :
             {R"(staggeraxis="x" staggerindex="odd")", R"(staggeraxis="x" staggerindex="even")",
              R"(staggeraxis="y" staggerindex="odd")", R"(staggeraxis="y" staggerindex="even")"})
            layouts
                << QString(R"(orientation="%1" hexsidelength="4" %2)").arg(orientation, stagger);
    }
    return layouts;
}

/// Writes gallery.tmx and its art into `folder`, and returns the map's path. Tile 1 is animated.
/// `flips` are the bits that tiles may have.
inline QString writeGallery(const QDir& folder, const QString& layout, quint32 flips = 0xF0000000)
{
    writeGalleryImage(folder.filePath("art/atlas.png"), {45, 58});
    writeGalleryImage(folder.filePath("art/tall.png"), {10, 40});
    writeGalleryImage(folder.filePath("art/wide.png"), {50, 8});
    writeFile(folder.filePath("sets/atlas.tsx"), R"(
<tileset name="atlas" tilewidth="20" tileheight="26" margin="3" spacing="2">
 <tileoffset x="-3" y="5"/>
 <image source="../art/atlas.png" trans="ff00ff" width="45" height="58"/>
 <tile id="0"><animation>
  <frame tileid="3" duration="100"/><frame tileid="1" duration="50"/>
 </animation></tile>
</tileset>)");
    Random random(1);
    const auto someTiles = [&] {
        const std::array<quint32, 6> numbers{1, 2, 3, 4, 7, 12};
        QStringList cells;
        while (cells.size() < 9 * 7) {
            const quint32 tile = numbers.at(random.below(6)) | (random.below(16) << 28 & flips);
            cells << QString::number(random.below(3) == 0 ? 0 : tile);
        }
        return cells.join(u',');
    };
    const QString lower = someTiles();
    const QString map = QString(R"(
<map %1 width="9" height="7" tilewidth="16" tileheight="12" nextlayerid="9" nextobjectid="9">
 <tileset firstgid="1" source="sets/atlas.tsx"/>
 <tileset firstgid="5" name="things" tilewidth="50" tileheight="40" objectalignment="right">
  <tile id="2"><image source="art/tall.png" width="10" height="40"/></tile>
  <tile id="7"><image source="art/wide.png" width="50" height="8"/></tile>
 </tileset>
 <imagelayer id="1" name="sky" offsetx="7" offsety="2" repeatx="1">
  <image source="art/wide.png" trans="ff00ff"/>
 </imagelayer>
 <layer id="2" name="lower" width="9" height="7"><data encoding="csv">%2</data></layer>
 <group id="3" name="group" offsetx="-5" offsety="9" tintcolor="#ff80c0">
  <layer id="4" name="upper" width="9" height="7" offsetx="2"><data encoding="csv">%3</data></layer>
 </group>
 <objectgroup id="5" name="sprites" offsety="-4">
  <object id="1" gid="2" x="40" y="52" width="20" height="26"/>
  <object id="2" gid="2147483651" x="46" y="44" width="40" height="52"/>
  <object id="3" gid="1073741831" x="30" y="30" width="10" height="40" rotation="90"/>
  <object id="4" gid="12" x="70" y="20" width="50" height="8" rotation="180"/>
  <object id="5" gid="1" x="10" y="70" width="20" height="26"/>
  <object id="6" gid="4" x="20" y="20" width="20" height="26" visible="0"/>
 </objectgroup>
</map>)")
                            .arg(layout, lower, someTiles());
    writeFile(folder.filePath("gallery.tmx"), map.toUtf8());
    return folder.filePath("gallery.tmx");
}

/// How many pixels differ by more than `tolerance` in a channel; -1 if the sizes differ.
inline int differingPixels(const QImage& first, const QImage& second, int tolerance = 0)
{
    if (first.size() != second.size() || first.isNull())
        return -1;
    const QImage a = first.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage b = second.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    int count = 0;
    const uchar* mine = a.constBits();
    const uchar* theirs = b.constBits();
    for (qsizetype at = 0, end = a.sizeInBytes(); at < end; at += 4) {
        bool differs = false;
        for (qsizetype channel = at; channel < at + 4; ++channel)
            differs = differs || std::abs(mine[channel] - theirs[channel]) > tolerance;
        count += differs ? 1 : 0;
    }
    return count;
}

} // namespace mapwright::test

#endif
