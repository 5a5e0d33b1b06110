#include "core/formats/tiled/file_updates.h"

#include "core/base/file_io.h"
#include "core/formats/export_files.h"
#include "core/formats/plain_properties.h"
#include "core/formats/project/built_in.h"
#include "core/formats/tiled/patch/text_patch.h"
#include "core/formats/tiled/read/source.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/formats/tiled/read/tileset_reader.h"
#include "core/formats/tiled/syntax/syntax.h"
#include "core/formats/tiled/write/element_writer.h"
#include "core/formats/tiled/write/map_rules_writer.h"
#include "core/formats/tiled/write/tile_map.h"
#include "core/formats/tiled/write/used_tilesets.h"
#include "core/themes/tileset_edits.h"

namespace mapwright {

namespace {

using tiled::Element;

/// How an existing file writes what could be written in several ways.
struct Spelling {
    TiledSyntax syntax = TiledSyntax::Xml;
    /// Tiled 1.9 alone names the class of an object or a tile `class`.
    bool isVersion19 = false;
    Encoding encoding = Encoding::Csv;
    /// These two are described at tiled::Import.
    QHash<int, quint32> firstNumbers;
    QHash<int, Encoding> encodings;
};

Spelling spellingOf(const tiled::Source& source)
{
    const Element& root = source.root();
    return {root.line > 0 ? TiledSyntax::Xml : TiledSyntax::Json, root.text("version") == u"1.9"};
}

/// Arranges an element as Tiled would, so that its next save changes no more lines.
void arrangeLikeTiled(Element& element, const Spelling& spelling)
{
    const auto isProperty = [](const Element& child) { return child.name == u"property"; };
    const auto first = std::ranges::find_if(element.children, isProperty);
    std::stable_sort(
        first, std::find_if_not(first, element.children.end(), isProperty),
        [](const Element& a, const Element& b) { return a.text("name") < b.text("name"); });
    if (Element::Attribute* type = findBy(element.attributes, &Element::Attribute::name, "type");
        type && spelling.isVersion19 && (element.name == u"object" || element.name == u"tile"))
        type->name = "class";
    if (element.name == u"layer") {
        std::ranges::stable_partition(element.attributes, [](const Element::Attribute& attribute) {
            return QStringList{"id", "name", "class", "width", "height"}.contains(attribute.name);
        });
    }
    if (element.name == u"objectgroup") {
        for (const char* name : {"draworder", "color"})
            std::ranges::stable_partition(
                element.attributes,
                [&](const Element::Attribute& attribute) { return attribute.name == name; });
    }
    for (Element& child : element.children)
        arrangeLikeTiled(child, spelling);
}

QByteArray printedText(Element root, const Spelling& spelling)
{
    arrangeLikeTiled(root, spelling);
    QByteArray bytes;
    const ByteSink sink = [&](QByteArrayView piece) { bytes += piece; };
    if (spelling.syntax == TiledSyntax::Xml)
        tiled::printXml(root, XmlStrings::MultiLineAsText, sink);
    else
        tiled::printJson(root, sink);
    return bytes;
}

/// Gives a tileset whose sheet has no file, such as a built-in one, a file next to the map.
void giveSheetFile(Tileset& tileset, TileArt& art, const QDir& folder,
                   QMap<QString, QByteArray>& images)
{
    if (!tileset.isBuiltIn() && tileset.composition.isEmpty())
        return;
    const QByteArray bytes = pngBytes(art.sheet(tileset));
    const auto pathFor = [&](const QString& stem) {
        return folder.absoluteFilePath(stem + ".png");
    };
    tileset.image = pathFor(firstFreeName("mapwright-tiles", "-", [&](const QString& stem) {
        return images.contains(pathFor(stem)) ||
               (QFileInfo::exists(pathFor(stem)) && readFile(pathFor(stem)) != bytes);
    }));
    tileset.composition = {};
    images[tileset.image] = bytes;
}

SavedFile printMap(const Project& project, const Level& source, const QString& path,
                   const Spelling& spelling)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    TileArt art(project, source);
    SavedFile file;
    QList<Tileset> tilesets = tilesetsOf(source, art);
    Level level = source;
    if (source.tiled.carriesRules)
        writeMapRules(project, source, level, tilesets, 0);
    for (Tileset& tileset : tilesets)
        giveSheetFile(tileset, art, folder, file.images);
    TileMap map(level, tilesets, art.tilesets() + tilesets, folder);
    map.keepNumbers(spelling.firstNumbers,
                    [used = usedIndexesIn(level)](int id) { return used[id]; });
    const bool isXmlInJson =
        spelling.encoding == Encoding::Xml && spelling.syntax == TiledSyntax::Json;
    file.bytes =
        printedText(tiled::ElementWriter(map, isXmlInJson ? Encoding::Csv : spelling.encoding,
                                         spelling.encodings)
                        .map(),
                    spelling);
    return file;
}

/// A map file as Mapwright understands it.
struct ReadMap {
    ReadMap(const QString& path, const QByteArray& bytes)
    {
        tiled::Import import{.project = standardProject(), .contents = {{path, bytes}}};
        const tiled::Source source(import, path, "map", false);
        const Level level = tiled::readMap(source, {});
        project = import.project;
        project.levels = {level};
        spelling = spellingOf(source);
        spelling.encoding = level.exportSettings.encoding;
        spelling.firstNumbers = import.firstNumbers;
        spelling.encodings = import.encodings;
        text = printMap(project, level, path, spelling).bytes;
    }

    Project project;
    Spelling spelling;
    /// What the writer prints for it.
    QByteArray text;
};

/// A tileset file as Mapwright understands it.
struct ReadTileset {
    ReadTileset(const QString& path, const QByteArray& bytes)
    {
        tiled::Import import{.contents = {{path, bytes}}};
        spelling = spellingOf(tiled::Source(import, path, "tileset", false));
        const int id = tiled::addTilesetFile(import, path, false);
        text = printedText(tiled::ElementWriter(QFileInfo(path).absoluteDir())
                               .tilesetFile(*import.project.tileset(id)),
                           spelling);
    }

    Spelling spelling;
    QByteArray text;
};

/// Replaces the bytes of `file`, which are what the writer prints now, with the patched original.
template <typename Read>
void patchInto(SavedFile& file, const QString& path, const QByteArray& original, const Read& before)
{
    if (file.bytes == before.text) {
        file.bytes = original;
        return;
    }
    const auto patch =
        before.spelling.syntax == TiledSyntax::Xml ? tiled::patchXml : tiled::patchJson;
    const auto isFaithful = [&](const QByteArray& patched) {
        try {
            const QByteArray text = Read(path, patched).text;
            return text == file.bytes || text == Read(path, file.bytes).text;
        } catch (const Error&) {
            return false;
        }
    };
    for (const auto ids : {tiled::MissingIds::StayMissing, tiled::MissingIds::AreAdded}) {
        if (const std::optional<QByteArray> patched = patch(original, before.text, file.bytes, ids);
            patched && isFaithful(*patched)) {
            file.bytes = *patched;
            return;
        }
    }
    file.isRewritten = true;
}

} // namespace

SavedFile updatedMapFile(const Project& project, const Level& map, const QString& path)
{
    const QByteArray original = readFile(path);
    const ReadMap before(path, original);

    // The file's tilesets have other ids than the same tilesets in the project.
    Project matched{.tilesets = before.project.tilesets};
    matchTilesetIds(matched, project);
    Spelling spelling = before.spelling;
    spelling.firstNumbers.clear();
    for (qsizetype index = 0; index < matched.tilesets.size(); ++index)
        spelling.firstNumbers[matched.tilesets.at(index).id] =
            before.spelling.firstNumbers.value(before.project.tilesets[index].id);

    SavedFile file = printMap(project, map, path, spelling);
    patchInto(file, path, original, before);
    return file;
}

SavedFile newMapFile(const Project& project, const Level& map, const QString& path,
                     TiledSyntax syntax)
{
    return printMap(project, map, path,
                    {.syntax = syntax, .encoding = map.exportSettings.encoding});
}

SavedFile updatedTilesetFile(const Tileset& tileset)
{
    const QByteArray original = readFile(tileset.source);
    const ReadTileset before(tileset.source, original);
    SavedFile file{printedText(
        tiled::ElementWriter(QFileInfo(tileset.source).absoluteDir()).tilesetFile(tileset),
        before.spelling)};
    patchInto(file, tileset.source, original, before);
    return file;
}

QByteArray templateFile(const Project& project, const ObjectTemplate& written, TiledSyntax syntax)
{
    QList<Tileset> tilesets;
    if (const Tileset* tileset = project.tileset(written.object.tile.tilesetId())) {
        if (tileset->source.isEmpty())
            throw Error(Tr::tr("a template can use only a tileset that has a file of its own, and "
                               "\"%1\" has none")
                            .arg(tileset->name));
        tilesets.append(*tileset);
    }
    // With cells of one pixel, the object's lengths are written as they are.
    const TileMap map(Level{.tileSize = {1, 1}}, tilesets, tilesets,
                      QFileInfo(written.path).absoluteDir());
    MapObject object = written.object;
    object.properties = plainProperties(object.properties, {}, {});
    return printedText(tiled::ElementWriter(map, Encoding::Csv).objectTemplate(object), {syntax});
}

} // namespace mapwright
