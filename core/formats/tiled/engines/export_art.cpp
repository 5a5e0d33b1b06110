#include "core/formats/tiled/engines/export_art.h"

#include "core/autotile/swatches.h"
#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/formats/art_errors.h"
#include "core/formats/export_names.h"
#include "core/formats/extruded_sheet.h"
#include "core/formats/paths.h"
#include "core/formats/tiled/engines/tiled_freshness.h"
#include "core/formats/tiled/write/tiled_writers.h"
#include "core/movement/export_marks.h"
#include "core/render/image_reader.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace mapwright {

namespace {

bool isInFolder(const QString& path, const QString& folder)
{
    const QString relative = QDir(folder).relativeFilePath(path);
    return QDir::isRelativePath(relative) && !relative.startsWith("../");
}

/// Returns the folder around `folder` that the loader cannot leave, or an empty string.
QString engineFolderAround(const QDir& folder, const EngineLimits& limits)
{
    for (QFileInfo at(QDir::cleanPath(folder.path())); at.path() != at.filePath();
         at.setFile(at.path())) {
        if ((!limits.assetFolderName.isEmpty() && at.fileName() == limits.assetFolderName) ||
            (!limits.projectFileName.isEmpty() &&
             QDir(at.filePath()).exists(limits.projectFileName)))
            return at.filePath();
    }
    return limits.staysInFolder ? folder.path() : QString();
}

QStringList imagePathsOf(const Tileset& tileset)
{
    QStringList paths{tileset.image};
    for (const TileData& tile : tileset.tiles)
        paths << tile.image;
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

/// Returns the tileset with the current size of its image file, as a loader would read it.
Tileset withSizeOnDisk(Tileset tileset)
{
    if (const QSize size = readImageSize(tileset.image); size.isValid() && !tileset.isBuiltIn())
        tileset.imageSize = size;
    return tileset;
}

/// Returns true if the tile indexes refer to different parts of the image that is on disk now.
bool haveTilesMoved(const Tileset& tileset)
{
    const Tileset onDisk = withSizeOnDisk(tileset);
    return tileset.tileCount() > 0 &&
           (onDisk.columns() != tileset.columns() || onDisk.rows() < tileset.rows());
}

/// Returns true for a tile of a collection that has other pixels next to it. A tile that is a whole
/// image has none that could show at its edges.
bool isPartOfImage(const TileData& tile)
{
    return !tile.imageRect.isEmpty() && tile.imageRect != QRect({}, tile.imageSize);
}

/// Removes the margin and the spacing from the tileset, and returns its new sheet.
QImage repack(Tileset& tileset, const QImage& sheet)
{
    const Tileset spaced = tileset;
    tileset.imageSize = {spaced.columns() * spaced.tileSize.width(),
                         spaced.rows() * spaced.tileSize.height()};
    tileset.margin = tileset.spacing = 0;
    QImage packed(tileset.imageSize, sheet.format());
    packed.fill(Qt::transparent);
    QPainter painter(&packed);
    for (int index = 0; index < spaced.tileCount(); ++index)
        painter.drawImage(tileset.tileRect(index).topLeft(), sheet, spaced.tileRect(index));
    painter.end();
    return packed;
}

} // namespace

ExportArt::ExportArt(TileArt& art, ExportFiles& files, const ExportSettings& settings,
                     TiledSyntax syntax, bool needsAllArt, QStringList& warnings)
    : m_art(art), m_files(files), m_settings(settings), m_limits(limitsOf(settings.preset)),
      m_isJson(syntax == TiledSyntax::Json), m_needsAllArt(needsAllArt),
      m_root(settings.copiesImages ? files.folder().path()
                                   : engineFolderAround(files.folder(), m_limits)),
      m_warnings(warnings)
{
}

std::optional<QString> ExportArt::referenceTo(const QString& path) const
{
    if (isForeignPath(path))
        return m_root.isEmpty() ? std::optional(path) : std::nullopt;
    const std::optional<QString> reachable = m_files.reachablePath(path);
    return reachable && (m_root.isEmpty() || isInFolder(*reachable, m_root)) ? reachable
                                                                             : std::nullopt;
}

bool ExportArt::canReferTo(const QString& path) const
{
    const QStringList xmlEndings{"tsx", "tx", "xml"};
    const bool isJson = !xmlEndings.contains(QFileInfo(path).suffix().toLower());
    return (m_limits.mixesFormats || isJson == m_isJson) && referenceTo(path).has_value();
}

bool ExportArt::readsImage(const QString& path) const
{
    return m_limits.imageExtensions.isEmpty() ||
           m_limits.imageExtensions.contains(QFileInfo(path).suffix().toLower());
}

bool ExportArt::fitsLoader(const Tileset& tileset) const
{
    const auto isUsable = [this](const QString& path) {
        return readsImage(path) && referenceTo(path).has_value();
    };
    const bool hasInlineImages = !tileset.imageData.isEmpty() ||
                                 std::ranges::any_of(tileset.tiles, [](const TileData& tile) {
                                     return !tile.imageData.isEmpty();
                                 });
    return std::ranges::all_of(imagePathsOf(tileset), isUsable) && !needsRepacking(tileset) &&
           !needsExtruding(tileset) && (m_limits.readsInlineImages || !hasInlineImages) &&
           (m_limits.knowsTransparentColour || !tileset.transparentColour.isValid());
}

bool ExportArt::isSameAsFile(const Tileset& tileset)
{
    if (const auto known = m_isSameAsFile.constFind(tileset.id); known != m_isSameAsFile.cend())
        return *known;
    const bool isSame = matchesFile(withSizeOnDisk(tileset));
    if (!isSame) {
        m_warnings << (QFileInfo::exists(tileset.source)
                           ? Tr::tr("%1 differs from the project's tileset \"%2\": the file has "
                                    "changed, or an animation was set in Mapwright. The map gets a "
                                    "copy of the project's tileset")
                           : Tr::tr("%1 is missing, so the map gets a copy of the project's "
                                    "tileset \"%2\""))
                          .arg(QDir::toNativeSeparators(tileset.source), tileset.name);
    }
    return m_isSameAsFile[tileset.id] = isSame;
}

bool ExportArt::canUseFileOf(const Tileset& tileset)
{
    if (tileset.source.isEmpty() || !canReferTo(tileset.source))
        return false;
    return tileset.isMissing ||
           (!haveTilesMoved(tileset) && fitsLoader(tileset) && isSameAsFile(tileset));
}

void ExportArt::reportMissing(const QString& path, const QString& cause)
{
    const QString file = QDir::toNativeSeparators(path);
    if (m_needsAllArt)
        throw unreadableArt(path, cause);
    m_warnings << Tr::tr("the map still refers to %1, which cannot be read: %2").arg(file, cause);
}

void ExportArt::checkImage(const QString& path)
{
    if (!path.isEmpty() && !isForeignPath(path) && !readImageSize(path).isValid())
        reportMissing(path, imageFailure(path));
}

void ExportArt::place(Tileset& tileset)
{
    using enum ExportSettings::Tilesets;
    if (tileset.isMissing) {
        reportMissing(tileset.source, Tr::tr("the tileset was missing when the map was opened"));
        return;
    }
    for (const QString& path : imagePathsOf(tileset))
        checkImage(path);
    const bool hasFile = !tileset.source.isEmpty();
    const bool isExternal =
        m_settings.tilesets == External || (m_settings.tilesets == Automatic && hasFile);
    const Tileset* inProject = m_art.tileset(tileset.id);
    if (hasFile && isExternal && tileset == *inProject && canUseFileOf(tileset)) {
        tileset = withSizeOnDisk(tileset);
        tileset.source = referenceTo(tileset.source).value_or(tileset.source);
        return;
    }
    // Called for its warning: an embedded copy may be out of date too.
    if (hasFile && QFileInfo::exists(tileset.source))
        isSameAsFile(*inProject);

    if (!tileset.isCollection)
        placeSheet(tileset);
    for (auto tile = tileset.tiles.begin(); tile != tileset.tiles.end(); ++tile)
        placeTile(*tile, tileset.name + u'-' + QString::number(tile.key()));
    tileset.source.clear();
    if (isExternal) {
        tileset.source =
            m_files.add(ownFile(tileset.name, m_isJson ? "tsj" : "tsx"),
                        m_isJson ? writeTsj(tileset, m_files.folder())
                                 : writeTsx(tileset, m_files.folder(), m_limits.xmlStrings));
    }
}

void ExportArt::place(ImageLayer& layer, const QString& layerName)
{
    checkImage(layer.image);
    if (layer.transparentColour.isValid() && !m_limits.knowsTransparentColour &&
        !m_art.image(layer).isNull()) {
        layer.image = m_files.add(ownFile(layerName, "png"), pngBytes(m_art.image(layer)));
        layer.imageData.clear();
        layer.transparentColour = QColor();
    } else {
        placeImage(layer.image, layer.imageData, layerName);
    }
}

bool ExportArt::needsRepacking(const Tileset& tileset) const
{
    return m_limits.ignoresSpacingForTileData && tileset.columns() > 0 &&
           !tileset.tiles.isEmpty() &&
           tileset.imageSize.width() / tileset.tileSize.width() != tileset.columns();
}

bool ExportArt::needsExtruding(const Tileset& tileset) const
{
    return m_settings.extrusion > 0 &&
           (!tileset.isCollection || std::ranges::any_of(tileset.tiles, isPartOfImage));
}

void ExportArt::placeTile(TileData& tile, const QString& name)
{
    const int pixels = m_settings.extrusion;
    if (pixels > 0 && isPartOfImage(tile)) {
        const QImage image =
            tile.image.isEmpty() ? QImage::fromData(tile.imageData) : m_art.image(tile.image);
        if (!image.isNull()) {
            const QImage extruded = extrudedTile(image, tile.imageRect, pixels);
            tile.image = m_files.add(ownFile(name, "png"), pngBytes(extruded));
            tile.imageData.clear();
            tile.imageSize = extruded.size();
            tile.imageRect.moveTo(pixels, pixels);
            return;
        }
    }
    placeImage(tile.image, tile.imageData, name);
}

void ExportArt::placeSheet(Tileset& tileset)
{
    if (export_marks::isTerrainData(tileset.properties)) {
        placeBlankSheet(tileset);
        return;
    }
    if (needsExtruding(tileset)) {
        redrawSheet(tileset, tileset.imageSize);
        return;
    }
    if (tileset.isBuiltIn() && !m_art.isRedrawn(tileset.id)) {
        // All levels exported to one folder share this file.
        tileset.image = m_files.add("mapwright-" + asPartOfFileName(tileset.name) + "-tiles.png",
                                    readFile(tileset.image));
        return;
    }
    const bool hasMoved = haveTilesMoved(tileset);
    if (hasMoved)
        m_warnings << Tr::tr("the image %1 no longer has the size that its tileset was cut for, so "
                             "the map gets a copy of it in the old size")
                          .arg(QDir::toNativeSeparators(tileset.image));
    else
        tileset = withSizeOnDisk(tileset);
    const QSize size = sheetSizeForLoader(tileset);
    const bool losesColour =
        tileset.transparentColour.isValid() && !m_limits.knowsTransparentColour;
    if (losesColour)
        m_warnings << Tr::tr("%1 has no transparent colours, so \"%2\" gets a transparent copy of "
                             "its image")
                          .arg(m_limits.name, tileset.name);
    const bool hasNoFile =
        tileset.isBuiltIn() || tileset.id == swatches::tilesetId || !tileset.composition.isEmpty();
    if (hasNoFile || hasMoved || losesColour || needsRepacking(tileset) ||
        size != tileset.imageSize)
        redrawSheet(tileset, size);
    else
        placeImage(tileset.image, tileset.imageData, tileset.name);
}

void ExportArt::placeBlankSheet(Tileset& tileset)
{
    QImage blank(tileset.imageSize, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    // All levels exported to one folder share this file.
    tileset.image =
        m_files.add(QString("mapwright-blank-%1x%2.png").arg(blank.width()).arg(blank.height()),
                    pngBytes(blank));
    tileset.imageData.clear();
}

void ExportArt::redrawSheet(Tileset& tileset, QSize size)
{
    const QImage& sheet = m_art.sheet(tileset);
    if (sheet.isNull()) {
        const QString& path =
            tileset.composition.isEmpty() ? tileset.image : tileset.composition.source;
        throw Error(Tr::tr("the tileset \"%1\" needs %2, which cannot be read: %3")
                        .arg(tileset.name, QDir::toNativeSeparators(path), imageFailure(path)));
    }
    tileset.imageSize = size;
    QImage drawn;
    if (needsExtruding(tileset))
        drawn = extrudeSheet(tileset, sheet, m_settings.extrusion);
    else
        drawn = needsRepacking(tileset) ? repack(tileset, sheet) : sheet.copy({{}, size});
    tileset.image = m_files.add(ownFile(tileset.name, "png"), pngBytes(drawn));
    tileset.imageData.clear();
    tileset.composition = {};
    tileset.transparentColour = QColor();
}

QSize ExportArt::sheetSizeForLoader(const Tileset& tileset)
{
    if (!m_limits.countsMarginTwice || tileset.tileCount() == 0)
        return tileset.imageSize;
    const QRect last = tileset.tileRect(tileset.tileCount() - 1);
    Tileset padded = tileset;
    padded.imageSize = tileset.imageSize.expandedTo(
        {last.right() + 1 + tileset.margin, last.bottom() + 1 + tileset.margin});
    if (padded.imageSize == tileset.imageSize)
        return tileset.imageSize;
    // Tiled would count a margin wider than a tile as extra tiles.
    const bool canPad = padded.tileCount() == tileset.tileCount();
    m_warnings << (canPad ? Tr::tr("%1 expects a margin on all sides, so \"%2\" gets a padded copy "
                                   "of its image")
                          : Tr::tr("%1 expects a margin on all sides, and will miscount the tiles "
                                   "of \"%2\""))
                      .arg(m_limits.name, tileset.name);
    return canPad ? padded.imageSize : tileset.imageSize;
}

void ExportArt::placeImage(QString& path, QByteArray& inlineBytes, const QString& name)
{
    if (path.isEmpty()) {
        // Few programs read an image inside a map, so it stays there only on its way back to Tiled.
        if (inlineBytes.isEmpty() || (!m_isJson && m_limits.readsInlineImages && !m_needsAllArt))
            return;
        QBuffer buffer(&inlineBytes);
        buffer.open(QIODevice::ReadOnly);
        const QString format = QString::fromLatin1(QImageReader::imageFormat(&buffer));
        path = m_files.add(ownFile(name, format.isEmpty() ? "png" : format), inlineBytes);
        inlineBytes.clear();
    } else if (isForeignPath(path)) {
        if (!m_root.isEmpty())
            m_warnings << Tr::tr("%1 is not a local file, so it is not copied").arg(path);
    } else if (!readsImage(path)) {
        m_warnings << Tr::tr("%1 cannot read %2, so the map gets a copy of it as a PNG")
                          .arg(m_limits.name, QDir::toNativeSeparators(path));
        path = m_files.add(ownFile(name, "png"), pngBytes(m_art.image(path)));
    } else if (const std::optional<QString> reference = referenceTo(path)) {
        path = *reference;
    } else {
        // A separate folder per map avoids name clashes with the user's files and with other maps.
        path = m_files.add(m_files.baseName() + "-images/" + QFileInfo(path).fileName(),
                           aboutFile(path, [&] { return readFile(path); }));
    }
}

QString ExportArt::ownFile(const QString& name, const QString& ending) const
{
    return m_files.baseName() + u'-' + asPartOfFileName(name) + u'.' + ending;
}

} // namespace mapwright
