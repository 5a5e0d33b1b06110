#include "core/formats/godot/scene_files.h"

#include "core/base/tr.h"
#include "core/formats/art_errors.h"
#include "core/formats/export_names.h"
#include "core/formats/godot_project.h"
#include "core/formats/paths.h"
#include "core/render/image_reader.h"

namespace mapwright::godot {

namespace {

constexpr QLatin1StringView generatedFolderName("mapwright/");

} // namespace

SceneFiles::SceneFiles(ExportFiles& files, TileArt& art)
    : m_files(files), m_art(art), m_project(projectFolderAround(files.folder()))
{
}

QDir SceneFiles::generatedFolder() const
{
    return {folder().absoluteFilePath(generatedFolderName)};
}

QString SceneFiles::add(const QString& ending, const QByteArray& bytes)
{
    return m_files.add(generatedFolderName + m_files.baseName() + u'.' + ending, bytes);
}

QString SceneFiles::addPicture(const QString& label, const QImage& picture)
{
    requireAllArt();
    if (picture.isNull() || std::max(picture.width(), picture.height()) > maxTextureSide)
        throw Error(Tr::tr("Godot cannot draw \"%1\", because its image is empty or has a side of "
                           "more than %2 pixels")
                        .arg(label, QString::number(maxTextureSide)));
    return add(asPartOfFileName(label) + ".png", pngBytes(picture));
}

bool SceneFiles::isInProject(const QString& path) const
{
    return !m_project.isEmpty() && !isForeignPath(path) &&
           QDir::cleanPath(path).startsWith(m_project + u'/');
}

bool SceneFiles::canUse(const QString& path, QSize size) const
{
    static const QStringList lossless{"png", "webp", "bmp", "tga"};
    if (!isInProject(path) || !lossless.contains(QFileInfo(path).suffix().toLower()) ||
        readImageSize(path) != size || std::max(size.width(), size.height()) > maxTextureSide)
        return false;
    // Godot imports nothing from these folders.
    for (QFileInfo at(QFileInfo(QDir::cleanPath(path)).path()); at.filePath() != m_project;
         at.setFile(at.path())) {
        if (at.fileName().startsWith(u'.') || QDir(at.filePath()).exists(".gdignore"))
            return false;
    }
    return m_files.reachablePath(path) == QDir::cleanPath(path);
}

QString SceneFiles::sheetOf(const Tileset& tileset)
{
    QString& path = m_images[{tileset.id, -1}];
    if (!path.isEmpty())
        return path;
    if (tileset.isMissing)
        throw unreadableArt(tileset.source,
                            Tr::tr("the tileset was missing when the map was opened"));
    if (tileset.isBuiltIn() && !m_art.isRedrawn(tileset.id)) {
        // All levels in one folder share this file.
        path = m_files.add(generatedFolderName + asPartOfFileName(tileset.name) + "-tiles.png",
                           readFile(tileset.image));
    } else if (!tileset.transparentColour.isValid() && canUse(tileset.image, tileset.imageSize)) {
        path = tileset.image;
    } else {
        path = addPicture(tileset.name, m_art.sheet(tileset).copy({{}, tileset.imageSize}));
    }
    return path;
}

QString SceneFiles::imageOf(const Tileset& tileset, int index)
{
    if (!tileset.isCollection)
        return sheetOf(tileset);
    QString& path = m_images[{tileset.id, index}];
    if (path.isEmpty()) {
        const TileData tile = tileset.tiles.value(index);
        const QString label = tile.image.isEmpty() ? QString::number(index)
                                                   : QFileInfo(tile.image).completeBaseName();
        path = imageOf(ImageLayer{.image = tile.image, .imageData = tile.imageData},
                       tileset.name + u'-' + label);
    }
    return path;
}

QString SceneFiles::imageOf(const ImageLayer& layer, const QString& layerName)
{
    const QImage& image = m_art.image(layer);
    return !layer.transparentColour.isValid() && canUse(layer.image, image.size())
               ? layer.image
               : addPicture(layerName, image);
}

std::optional<QString> SceneFiles::resolve(const QString& path) const
{
    if (!path.startsWith(resourceScheme))
        return QDir::cleanPath(folder().absoluteFilePath(path));
    if (m_project.isEmpty())
        return std::nullopt;
    return QDir::cleanPath(m_project + u'/' + path.mid(resourceScheme.size()));
}

QString SceneFiles::pathForGame(const QString& path) const
{
    if (path.isEmpty())
        return path;
    return isInProject(path) ? resourceScheme + QDir(m_project).relativeFilePath(path)
                             : writePath(path, folder());
}

void SceneFiles::requireAllArt() const
{
    if (const QStringList missing = m_art.missingFiles(); !missing.isEmpty())
        throw unreadableArt(missing.first(), imageFailure(missing.first()));
}

} // namespace mapwright::godot
