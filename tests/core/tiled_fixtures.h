#pragma once

#include "tests/core/fixtures.h"

#include <QImage>

namespace mapwright::test {

inline QDir projectFolder()
{
    return QDir::cleanPath(QFINDTESTDATA("../maps") + "/../..");
}

/// Tiled's public samples. They are not part of the project, so tests skip if they are missing.
inline QDir samplesFolder()
{
    return QDir::cleanPath(projectFolder().filePath("../shared/tiled-samples"));
}

inline void copyFolder(const QDir& from, const QDir& to)
{
    for (const QString& name : contentsOf(from.path())) {
        if (QFileInfo(from.filePath(name)).isFile())
            writeFile(to.filePath(name), readFile(from.filePath(name)));
    }
}

/// Fills `folder` with the files of tests/maps and the images that they refer to.
inline void copyOwnMaps(const QDir& folder)
{
    copyFolder(projectFolder().filePath("tests/maps"), folder);
    folder.mkpath("art");
    const QMap<QString, QSize> sizes{{"sheet", {71, 54}}, {"tree", {20, 30}}, {"rock", {10, 6}}};
    for (const auto& [name, size] : sizes.asKeyValueRange()) {
        QImage image(size, QImage::Format_RGB32);
        forEachCell(image.rect(),
                    [&](QPoint at) { image.setPixel(at, qRgb(at.x() * 3, at.y() * 4, 90)); });
        image.save(folder.filePath("art/" + name + ".png"));
    }
}

} // namespace mapwright::test
