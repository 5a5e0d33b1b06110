#pragma once

#include "core/formats/files.h"
#include "core/storage/saving.h"
#include "tests/core/fixtures.h"

#include <QImage>
#include <QTemporaryDir>

namespace mapwright::test {

/// A folder with `map.tmx` and its `ground.tsx`, laid out as Tiled writes them.
///
/// The tileset has a corner set of Sand and Rock. Tile N has rock on the corners whose bits are set
/// in N, clockwise from the top right. The map has 40×40 cells of 16 pixels, a tile layer of sand
/// with the id 1, and an object layer with the id 2 that holds a sign and a well.
struct TeamMap {
    TeamMap()
    {
        QImage sheet(64, 64, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        sheet.save(path("ground.png"));
        QByteArray wangTiles;
        for (int bits = 0; bits < 16; ++bits) {
            QByteArrayList colours;
            for (int corner = 0; corner < 4; ++corner)
                colours << "0" << QByteArray::number(1 + (bits >> corner & 1));
            wangTiles += R"(   <wangtile tileid=")" + QByteArray::number(bits) + R"(" wangid=")" +
                         colours.join(',') + "\"/>\n";
        }
        write("ground.tsx", R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="ground.png" width="64" height="64"/>
 <wangsets>
  <wangset name="Land" type="corner" tile="-1">
   <wangcolor name="Sand" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="Rock" color="#00ff00" tile="-1" probability="1"/>
)" + wangTiles + R"(  </wangset>
 </wangsets>
</tileset>
)");
        write("map.tmx", R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="40" height="40" tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid="3">
 <tileset firstgid="1" source="ground.tsx"/>
 <layer id="1" name="Ground" width="40" height="40">
  <data encoding="csv">
)" + QByteArrayList(40, QByteArrayList(40, "1").join(',')).join(",\n") +
                             R"(
</data>
 </layer>
 <objectgroup id="2" name="Things">
  <object id="1" name="sign" x="480" y="480" width="16" height="16"/>
  <object id="2" name="well" x="512" y="480" width="32" height="32"/>
 </objectgroup>
</map>
)");
    }

    QString path(const QString& name = "map.tmx") const { return folder.filePath(name); }
    QByteArray read(const QString& name = "map.tmx") const { return readFile(path(name)); }
    void write(const QString& name, const QByteArray& bytes) const { writeFile(path(name), bytes); }
    void replace(const QString& name, const QByteArray& from, const QByteArray& to) const
    {
        QVERIFY2(read(name).contains(from), from);
        write(name, read(name).replace(from, to));
    }
    QStringList contents() const { return contentsOf(folder.path()); }
    Project open() const { return openProject(path()); }

    /// Saves `project` over the files as they are now, and returns the warnings.
    QStringList save(const Project& project) const
    {
        return saveDocument(project, path(), {open()});
    }

    /// Edits the map as a program would that knows nothing of its data file.
    void editOutside(const std::function<void(Level&)>& edit) const
    {
        write("outside.tmx", read());
        const Project opened = openProject(path("outside.tmx"));
        Project edited = opened;
        edit(edited.levels.first());
        saveDocument(edited, path("outside.tmx"), {opened});
        write("map.tmx", read("outside.tmx"));
        QFile::remove(path("outside.tmx"));
    }

    QTemporaryDir folder;
};

inline Grid<TileRef>& tilesOf(Level& level, int layerId = 1)
{
    return level.content<TileLayer>(layerId)->tiles;
}

/// The first tileset that the project's map lists.
inline Tileset& firstTilesetOf(Project& project)
{
    return *project.tileset(project.levels.first().tiled.tilesets.first());
}

/// The lines that each text has between the lines with which both begin and both end.
inline std::pair<QByteArrayList, QByteArrayList> changedLines(const QByteArray& before,
                                                              const QByteArray& after)
{
    QByteArrayList removed = before.split('\n');
    QByteArrayList added = after.split('\n');
    while (!removed.isEmpty() && !added.isEmpty() && removed.first() == added.first()) {
        removed.removeFirst();
        added.removeFirst();
    }
    while (!removed.isEmpty() && !added.isEmpty() && removed.last() == added.last()) {
        removed.removeLast();
        added.removeLast();
    }
    return {removed, added};
}

/// Returns changedLines() as a diff shows them, or an empty text if there are none.
inline QString diffOf(const QByteArray& before, const QByteArray& after)
{
    const auto [removed, added] = changedLines(before, after);
    QString text;
    for (const QByteArray& line : removed)
        text += '-' + line + '\n';
    for (const QByteArray& line : added)
        text += '+' + line + '\n';
    return text;
}

} // namespace mapwright::test

/// Fails the test, showing the lines that differ, unless the two texts are the same.
#define COMPARE_TEXT(actual, expected)                                                             \
    do {                                                                                           \
        const QString lines = mapwright::test::diffOf((expected), (actual));                       \
        QVERIFY2(lines.isEmpty(), qPrintable(u'\n' + lines.left(1500)));                           \
    } while (false)
