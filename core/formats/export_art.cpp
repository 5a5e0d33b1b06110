#include "core/formats/export_art.h"

#include "core/autotile/swatches.h"
#include "core/formats/file_io.h"
#include "core/formats/object_json.h"
#include "core/formats/tiled_writers.h"
#include "core/tr.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

namespace mapwright {

namespace {

QString asPartOfFileName(const QString& name)
{
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longest = 48;
    return name.left(longest).replace(unsafe, "-");
}

} // namespace

ExportArt::ExportArt(TileArt& art, ExportFiles& files, const ExportSettings& settings,
                     QStringList& warnings)
    : m_art(art), m_files(files), m_settings(settings), m_limits(limitsOf(settings.preset)),
      m_isJson(formatOf(settings.path) == FileFormat::Tmj), m_warnings(warnings)
{
}

bool ExportArt::canReferTo(const QString& path) const
{
    const QStringList xmlEndings{"tsx", "tx", "xml"};
    const bool isJson = !xmlEndings.contains(QFileInfo(path).suffix().toLower());
    return (m_limits.mixesFormats || isJson == m_isJson) &&
           (!m_settings.copiesImages || m_files.holds(path));
}

void ExportArt::place(Tileset& tileset)
{
    using enum ExportSettings::Tilesets;
    if (tileset.isMissing) {
        if (m_settings.tilesets == Embedded || !canReferTo(tileset.source))
            m_warnings << Tr::tr("the tileset %1 could not be read, so the map still refers to it")
                              .arg(QDir::toNativeSeparators(tileset.source));
        return;
    }
    const QSize sizeOnDisk = tileset.image.isEmpty() ? QSize() : QImageReader(tileset.image).size();
    if (!tileset.isBuiltIn() && sizeOnDisk.isValid() && sizeOnDisk != tileset.imageSize)
        m_warnings << Tr::tr("the image %1 no longer has the size that its tileset was cut for, so "
                             "an engine may draw the wrong tiles")
                          .arg(QDir::toNativeSeparators(tileset.image));
    const bool hasFile = !tileset.source.isEmpty();
    const bool isExternal =
        m_settings.tilesets == External || (m_settings.tilesets == Automatic && hasFile);
    const bool isAsInProject = tileset == *m_art.tileset(tileset.id);
    if (isExternal && hasFile && isAsInProject && canReferTo(tileset.source) &&
        (!m_settings.copiesImages || holdsImagesOf(tileset)))
        return;

    if (!tileset.isCollection)
        placeSheet(tileset);
    for (auto tile = tileset.tiles.begin(); tile != tileset.tiles.end(); ++tile)
        placeImage(tile->image, tile->imageData, tileset.name + u'-' + QString::number(tile.key()));
    tileset.source.clear();
    if (isExternal) {
        tileset.source = m_files.add(ownFile(tileset.name, m_isJson ? "tsj" : "tsx"),
                                     (m_isJson ? writeTsj : writeTsx)(tileset, m_files.folder()));
    }
}

bool ExportArt::holdsImagesOf(const Tileset& tileset) const
{
    const auto isHeld = [this](const QString& path) {
        return path.isEmpty() || m_files.holds(path);
    };
    return isHeld(tileset.image) && std::ranges::all_of(tileset.tiles, isHeld, &TileData::image);
}

void ExportArt::place(ImageLayer& layer, const QString& layerName)
{
    placeImage(layer.image, layer.imageData, layerName);
}

void ExportArt::placeSheet(Tileset& tileset)
{
    if (tileset.isBuiltIn() && !m_art.isRedrawn(tileset.id)) {
        // All the levels in a folder share these.
        tileset.image = m_files.add("mapwright-" + asPartOfFileName(tileset.name) + "-tiles.png",
                                    readFile(tileset.image));
        return;
    }
    const QSize size = sheetSizeForLoader(tileset);
    const bool losesColour =
        tileset.transparentColour.isValid() && !m_limits.knowsTransparentColour;
    if (losesColour)
        m_warnings << Tr::tr("%1 has no transparent colours, so \"%2\" gets a transparent copy of "
                             "its image")
                          .arg(m_limits.name, tileset.name);
    const bool hasNoFile =
        tileset.isBuiltIn() || tileset.id == swatches::tilesetId || !tileset.composition.isEmpty();
    if (hasNoFile || losesColour || size != tileset.imageSize)
        redrawSheet(tileset, size);
    else
        placeImage(tileset.image, tileset.imageData, tileset.name);
}

void ExportArt::redrawSheet(Tileset& tileset, QSize size)
{
    const QImage& sheet = m_art.sheet(tileset);
    if (sheet.isNull()) {
        const QString& path =
            tileset.composition.isEmpty() ? tileset.image : tileset.composition.source;
        throw Error(Tr::tr("the tileset \"%1\" needs %2, which cannot be read")
                        .arg(tileset.name, QDir::toNativeSeparators(path)));
    }
    tileset.image = m_files.add(ownFile(tileset.name, "png"), pngBytes(sheet.copy({{}, size})));
    tileset.imageSize = size;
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
    // A margin wider than a tile would be more tiles to Tiled.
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
        if (inlineBytes.isEmpty() || (!m_isJson && m_limits.readsInlineImages))
            return;
        QBuffer buffer(&inlineBytes);
        buffer.open(QIODevice::ReadOnly);
        const QString format = QString::fromLatin1(QImageReader::imageFormat(&buffer));
        path = m_files.add(ownFile(name, format.isEmpty() ? "png" : format), inlineBytes);
        inlineBytes.clear();
    } else if (m_settings.copiesImages && isForeignPath(path)) {
        m_warnings << Tr::tr("%1 is not a local file, so it is not copied").arg(path);
    } else if (m_settings.copiesImages && !m_files.holds(path)) {
        // In a folder of the map's own, a copy meets neither the user's files nor another map's.
        path = m_files.add(m_files.baseName() + "-images/" + QFileInfo(path).fileName(),
                           aboutFile(path, [&] { return readFile(path); }));
    }
}

QString ExportArt::ownFile(const QString& name, const QString& ending) const
{
    return m_files.baseName() + u'-' + asPartOfFileName(name) + u'.' + ending;
}

} // namespace mapwright
