#include "tests/fuzz/sandbox.h"

#include "core/analysis/check.h"
#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/render/level_painter.h"
#include "tests/core/tiled_fixtures.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QXmlStreamReader>

namespace mapwright::test {

namespace {

void addJsonTexts(const QJsonValue& value, QStringList& texts)
{
    if (value.isString())
        texts.append(value.toString());
    for (const QJsonValue item : value.toArray())
        addJsonTexts(item, texts);
    for (const QJsonValue member : value.toObject())
        addJsonTexts(member, texts);
}

void addXmlTexts(const QByteArray& bytes, QStringList& texts)
{
    QXmlStreamReader xml(bytes);
    // An element's text may come in pieces, with other elements between them.
    QStringList open{QString()};
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement()) {
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                texts.append(attribute.value().toString());
            open.append(QString());
        } else if (xml.isCharacters()) {
            open.last() += xml.text();
        } else if (xml.isEndElement()) {
            texts.append(open.takeLast());
        }
    }
}

/// A level that shows the first and the last tiles of a tileset.
Project projectWithTileset(const QString& path)
{
    Project project = standardProject();
    QStringList warnings;
    const int id = importTiledTileset(project, path, warnings);
    const Tileset& tileset = *project.tileset(id);
    Level level = Level::blank("tiles", {4, 2}, "cave");
    level.tiled.tilesets = {id};
    Layer& layer = level.layers.emplace_back(level.makeLayer(Layer::Kind::Tile, "tiles"));
    forEachCell(level.bounds(), [&](QPoint at) {
        const int index = at.y() == 0 ? at.x() : tileset.indexCount() - 1 - at.x();
        if (tileset.hasTile(index))
            layer.as<TileLayer>()->tiles.set(at, TileRef(id, index));
    });
    project.addLevel(level);
    return project;
}

/// Larger levels reach no additional code, and would use up the fuzzing time.
bool isQuickToDraw(const Level& level)
{
    return std::max({level.size.width(), level.size.height()}) <= 130 &&
           std::max(level.tileSize.width(), level.tileSize.height()) <= 64;
}

void requireSameAfterSaving(const Project& project, const QDir& folder, bool isExact)
{
    const QByteArray saved = writeProject(project, folder);
    const Project reopened = readProject(saved, folder);
    if (writeProject(reopened, folder) != saved)
        throw Error("saving it again gives other bytes");
    if (isExact && reopened != project)
        throw Error("it differs after saving and opening");
}

ExportSettings someExportSettings(const QDir& folder, Random& random)
{
    const QStringList names{"map.tmx", "map.tmj", "map.ldtk", "map.world"};
    return {.path = folder.filePath(names[random.below(names.size())]),
            .encoding = Encoding(random.below(5)),
            .preset = ExportSettings::Preset(random.below(2) * random.below(5)),
            .tilesets = ExportSettings::Tilesets(random.below(3)),
            .collision = ExportSettings::Collision(random.below(4)),
            .copiesImages = random.below(4) == 0};
}

/// Each step may refuse the level with an Error, but a map that was written must open.
void useLevel(const Project& project, const Level& level, QDir output, Random& random)
{
    const auto removal = qScopeGuard([&] { output.removeRecursively(); });
    checkLevel(project.legend, level);
    writeTextLevel(project.legend, level);
    errorOf([&] { renderThumbnail(project, level, {96, 96}); });
    const ExportSettings settings = someExportSettings(output, random);
    if (settings.path.endsWith(".world") && !std::ranges::all_of(project.levels, isQuickToDraw))
        return;
    if (!errorOf([&] { exportLevel(project, level, settings); }).isEmpty())
        return;
    const QString refusal = errorOf([&] { openProject(settings.path); });
    // A project may link to any file, and the export is not responsible for its content.
    const QString blamed = refusal.section(": ", 1, 1);
    if (!refusal.isEmpty() && (blamed.startsWith(output.path()) || !QFileInfo::exists(blamed)))
        throw Error(refusal);
}

} // namespace

Sandbox::Sandbox()
{
    if (!m_folder.isValid())
        throw Error(m_folder.errorString());
    copyOwnMaps(folder());
}

QString Sandbox::inputPath(Reader reader) const
{
    // A tileset's first character decides whether it is read as JSON or XML.
    const QStringList names{"input.mapwright", "input.tmx",  "input.tmj",  "parts/input.tsx",
                            "input.txt",       "input.ldtk", "input.world"};
    return m_folder.filePath(names[int(reader)]);
}

bool Sandbox::confines(Reader reader, const QByteArray& bytes) const
{
    QStringList texts;
    addJsonTexts(QJsonDocument::fromJson(bytes).object(), texts);
    addXmlTexts(bytes, texts);
    const QString base = QFileInfo(inputPath(reader)).path() + u'/';
    const QString inside = m_folder.path() + u'/';
    return std::ranges::none_of(texts, [&](const QString& text) {
        return text.startsWith(u'/') || text.startsWith("file:") ||
               (text.contains("..") && !(QDir::cleanPath(base + text) + u'/').startsWith(inside));
    });
}

Sandbox::Verdict Sandbox::feed(Reader reader, const QByteArray& bytes) const
{
    const QString path = inputPath(reader);
    // Not writeFile(), which waits for the disk.
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return {.defect = file.errorString()};

    Project project;
    const QString refusal = errorOf([&] {
        project = reader == Reader::Tileset ? projectWithTileset(path) : openProject(path);
    });
    if (!refusal.isEmpty())
        return {.refusal = refusal};
    // The built-in ones would take most of the time of saving.
    if (reader != Reader::Project)
        project.prefabs.clear();
    return {.defect = errorOf([&] {
                // A project file may contain more than is kept, such as the alpha of a terrain's
                // colour.
                requireSameAfterSaving(project, folder(), reader != Reader::Project);
                Random random(qChecksum(bytes));
                for (const Level& level : std::as_const(project.levels)) {
                    if (isQuickToDraw(level))
                        useLevel(project, level, m_folder.filePath("output"), random);
                }
            })};
}

} // namespace mapwright::test
