#include "core/formats/ldtk/tileset_writer.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/render/image_reader.h"

#include <numeric>

namespace mapwright::ldtk {

TilesetWriter::TilesetWriter(ExportState& state)
    : m_state(state), m_definitions(state.definitions("tilesets"))
{
    for (QJsonObject& definition : m_definitions) {
        Sheet sheet = Sheet::read(JsonNode(definition), state.originalFolder());
        definition["relPath"] = state.rebased(definition.value("relPath"));
        const Tileset* own = state.project.tileset(noteOf(definition)["tileset"].toInt());
        if (!own || own->tileSize != sheet.tileset.tileSize ||
            own->margin != sheet.tileset.margin || own->spacing != sheet.tileset.spacing ||
            own->image.isEmpty() != sheet.tileset.image.isEmpty())
            continue;
        if (!own->image.isEmpty())
            definition["relPath"] = writePath(own->image, state.files.folder());
        sheet.tileset = *own;
        m_entries.push_back({sheet, false, true});
    }
}

const Sheet* TilesetWriter::original(const QJsonValue& uid) const
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.isOriginal && uid == entry.sheet.uid; });
    return found == m_entries.end() ? nullptr : &found->sheet;
}

QJsonValue TilesetWriter::pathOf(const QJsonValue& uid) const
{
    const QJsonObject* definition = findWith(m_definitions, "uid", uid);
    return definition ? definition->value("relPath") : QJsonValue();
}

QString TilesetWriter::imageFileFor(TileArt& art, const Tileset& tileset, bool isTransposed)
{
    const QImage& image = art.sheet(tileset);
    if (image.isNull()) {
        const QString& path =
            tileset.composition.isEmpty() ? tileset.image : tileset.composition.source;
        throw Error(Tr::tr("the tileset \"%1\" needs %2, which cannot be read: %3")
                        .arg(tileset.name, QDir::toNativeSeparators(path), imageFailure(path)));
    }
    const bool isUnchanged = !isTransposed && !tileset.image.isEmpty() &&
                             !tileset.transparentColour.isValid() && !art.isRedrawn(tileset.id) &&
                             image.size() == tileset.imageSize;
    if (isUnchanged && tileset.isBuiltIn())
        return m_state.files.add("mapwright-" + tileset.name + "-tiles.png",
                                 readFile(tileset.image));
    if (isUnchanged && QStringList{"png", "gif", "jpg", "jpeg"}.contains(
                           QFileInfo(tileset.image).suffix().toLower()))
        return m_state.files.reachablePath(tileset.image).value_or(tileset.image);
    constexpr int longestName = 48;
    const QImage whole = image.copy({{}, tileset.imageSize});
    return m_state.files.add(
        m_state.files.baseName() + u'-' + identifierFor(tileset.name).left(longestName) +
            (isTransposed ? "-turned.png" : ".png"),
        pngBytes(isTransposed ? whole.transformed(QTransform(0, 1, 1, 0, 0, 0)) : whole));
}

const Sheet& TilesetWriter::add(TileArt& art, Tileset tileset, bool isTransposed)
{
    const QString path = imageFileFor(art, tileset, isTransposed);
    if (isTransposed) {
        tileset.imageSize.transpose();
        tileset.tileSize.transpose();
    }
    QJsonObject definition{
        {"uid", m_state.nextUid++},
        {"identifier",
         freeIdentifier(tileset.name + (isTransposed ? "_turned" : ""), m_definitions)},
        {"relPath", m_state.files.folder().relativeFilePath(path)},
        {"pxWid", tileset.imageSize.width()},
        {"pxHei", tileset.imageSize.height()},
        {"tileGridSize",
         std::min(std::gcd(tileset.tileSize.width(), tileset.tileSize.height()), limits::tileSide)},
        {"spacing", tileset.spacing},
        {"padding", tileset.margin}};
    Sheet sheet = Sheet::read(JsonNode(definition), {});
    sheet.tileset = tileset;
    definition["__cWid"] = sheet.columns;
    definition["__cHei"] = sheet.rows;
    m_definitions.append(definition);
    return m_entries.emplace_back(Entry{sheet, isTransposed}).sheet;
}

TilesetWriter::Found TilesetWriter::find(TileArt& art, TileRef tile)
{
    const Tileset* tileset = art.tileset(tile.tilesetId());
    if (!tileset || tileset->isCollection || !tileset->hasTile(tile.index())) {
        m_state.warn(Tr::tr("LDtk needs one sheet for each tileset, so the tiles of \"%1\" that "
                            "have none are left out")
                         .arg(tileset ? tileset->name : QString::number(tile.tilesetId())));
        return {};
    }
    if (const TileData* data = tileset->dataOf(tile.index()); data && !data->animation.isEmpty())
        m_state.warn(Tr::tr("LDtk has no animations, so the tiles of \"%1\" stand still")
                         .arg(tileset->name));

    const bool isTransposed = (tile.flips() & TileRef::Diagonal) != 0;
    const auto [row, column] = std::div(tile.index(), tileset->columns());
    const TileRef inSheet(tileset->id, isTransposed ? column * tileset->rows() + row : tile.index(),
                          tile.flips() & (TileRef::Horizontal | TileRef::Vertical));
    const QSize tileSize = isTransposed ? tileset->tileSize.transposed() : tileset->tileSize;
    for (const Entry& entry : m_entries) {
        if (entry.sheet.tileset.id == tileset->id && entry.isTransposed == isTransposed &&
            entry.sheet.tileset.tileSize == tileSize &&
            (!entry.isOriginal || entry.sheet.idOf(inSheet) >= 0))
            return {&entry.sheet, inSheet};
    }
    return {&add(art, *tileset, isTransposed), inSheet};
}

QJsonValue TilesetWriter::rectangleOf(TileArt& art, TileRef tile)
{
    const Found found = tile.isNull() ? Found() : find(art, tile);
    if (!found.sheet)
        return {};
    const QRect pixels = found.sheet->tileset.tileRect(found.tile.index());
    return QJsonObject{{"tilesetUid", found.sheet->uid},
                       {"x", pixels.x()},
                       {"y", pixels.y()},
                       {"w", pixels.width()},
                       {"h", pixels.height()}};
}

} // namespace mapwright::ldtk
