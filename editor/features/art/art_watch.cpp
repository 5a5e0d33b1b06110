#include "editor/features/art/art_watch.h"

#include "core/formats/source_files.h"
#include "core/render/image_reader.h"
#include "core/storage/art_files.h"
#include "core/storage/merge.h"
#include "core/storage/saving.h"
#include "core/themes/tileset_edits.h"
#include "editor/document/file_watch.h"
#include "editor/ui/dialogs/image_file.h"
#include "editor/ui/widgets/attempt.h"

#include <QFileDialog>
#include <QGuiApplication>

namespace mapwright {

namespace {

constexpr auto missingArtTopic = "missing art";
constexpr auto grownArtTopic = "grown art";
constexpr auto shrunkArtTopic = "shrunk art";

QString bareNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

/// Returns the project with its tilesets from that file read again. Throws Error.
Project withRereadTilesets(Project project, const QString& path)
{
    for (const Tileset& tileset : QList(project.tilesets)) {
        if (tileset.source == path)
            rereadTileset(project, tileset.id, path);
    }
    return project;
}

/// A reload is no undo step, because saving after an undo would write the old version to the file.
void reloadTileset(Document& document, const QString& path)
{
    const Project reread = withRereadTilesets(document.project(), path);
    const Tileset* before = findBy(document.baseline().tilesets, &Tileset::source, path);
    const Tileset* after = findBy(reread.tilesets, &Tileset::source, path);
    if (!before || !after)
        return;
    const auto change = [base = *before, theirs = *after](const Project& project) {
        return withTilesetChanges(project, base, theirs);
    };
    const Project changed = change(document.project());
    document.setBaseline(change(document.baseline()));
    document.rebase(changed, change);
    document.history().resetClean();
}

} // namespace

ArtWatch::ArtWatch(const WindowParts& parts)
    : QObject(&parts.banners), m_parts(parts), m_document(parts.context.document)
{
    // Other programs may write a file in several parts. The delay lets them finish.
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    const auto startDelay = qOverload<>(&QTimer::start);
    connect(&m_delay, &QTimer::timeout, this, &ArtWatch::checkFiles);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, startDelay);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_delay, startDelay);
    // A missing folder cannot be watched, so also check when the application state changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_delay, startDelay);
    connect(&m_document, &Document::changed, this, &ArtWatch::followProject);
    connect(&m_document, &Document::replaced, this, [this] {
        m_offers << missingArtTopic << grownArtTopic << shrunkArtTopic;
        for (const QString& topic : std::exchange(m_offers, {}))
            m_parts.banners.dismiss(topic);
        m_missing.clear();
        m_grown.clear();
        m_shrunk.clear();
    });
}

ArtWatch::FileState ArtWatch::stateOf(const QString& path, const FileState& known)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return {};
    if (file.lastModified() == known.modified && file.size() == known.bytes)
        return known;
    return {file.lastModified(), file.size(), readImageSize(path)};
}

void ArtWatch::followProject()
{
    m_images = imageFilesOf(m_document.project());
    QStringList paths = m_images;
    for (const Tileset& tileset : m_document.project().tilesets) {
        if (!tileset.source.isEmpty())
            paths.append(tileset.source);
    }
    QMap<QString, FileState> files;
    for (const QString& path : std::as_const(paths))
        files[path] = m_files.contains(path) ? m_files[path] : stateOf(path, {});
    if (std::exchange(m_files, files).keys() != files.keys())
        watchOnly(m_watcher, m_files.keys());
    reportMissing();
    reportGrown();
    reportShrunk();
}

void ArtWatch::checkFiles()
{
    QStringList changed;
    for (auto [path, state] : m_files.asKeyValueRange()) {
        const FileState before = std::exchange(state, stateOf(path, state));
        if (before.modified != state.modified || before.bytes != state.bytes)
            changed.append(path);
    }
    watchOnly(m_watcher, m_files.keys());
    for (const QString& path : std::as_const(changed)) {
        if (m_images.contains(path))
            emit m_document.imageChanged(path);
        else if (m_files[path].bytes >= 0)
            offerRereading(path);
    }
    reportMissing();
    reportGrown();
    reportShrunk();
    m_parts.commands.refresh();
}

void ArtWatch::reportMissing()
{
    QStringList missing;
    for (const Tileset& tileset : m_document.project().tilesets) {
        if (tileset.isMissing)
            missing.append(tileset.source);
    }
    for (const QString& path : std::as_const(m_images)) {
        if (m_files[path].imageSize.isEmpty())
            missing.append(path);
    }
    if (std::exchange(m_missing, missing) == missing)
        return;
    QStringList lines;
    for (const QString& path : std::as_const(missing)) {
        lines.append(Tr::tr("%1 cannot be read: %2.")
                         .arg(QDir::toNativeSeparators(path), m_images.contains(path)
                                                                  ? imageFailure(path)
                                                                  : Tr::tr("the file is missing")));
    }
    // The banner is dismissed when the last file is found.
    const auto locateFirst = [this] {
        locate();
        return false;
    };
    m_parts.banners.postList(missingArtTopic,
                             Tr::tr("Placeholders show for missing art. Nothing is lost."), lines,
                             {{Tr::tr("Locate…"), locateFirst}});
}

void ArtWatch::locate()
{
    const QStringList missing = m_missing;
    const QString& lost = missing.first();
    const QString found = QFileDialog::getOpenFileName(
        &m_parts.window, Tr::tr("Locate %1").arg(bareNameOf(lost)), m_parts.files.folder());
    if (found.isEmpty())
        return;
    attempt(m_parts.window, Tr::tr("The file could not be opened."), [&] {
        if (m_images.contains(lost))
            requireImage(found);
        m_document.edit(Tr::tr("Locate %1").arg(bareNameOf(lost)), {}, [&](Project& project) {
            // A missing tileset file shows no placeholder, but has usually moved with the images.
            QStringList others = missing.mid(1);
            for (const QString& path : sourceFilesOf(project)) {
                if (!QFileInfo::exists(path) && !missing.contains(path))
                    others << path;
            }
            relocateArtFile(project, lost, found);
            for (const QString& other : std::as_const(others)) {
                const QString moved = pathAfterMove(other, lost, found);
                if (moved != other && QFileInfo(moved).isFile())
                    relocateArtFile(project, other, moved);
            }
        });
    });
}

void ArtWatch::reportGrown()
{
    QList<int> grown;
    QStringList names;
    for (const Tileset& tileset : m_document.project().tilesets) {
        if (hasImageGrown(tileset, m_files.value(tileset.image).imageSize)) {
            grown.append(tileset.id);
            names.append(bareNameOf(tileset.image));
        }
    }
    if (std::exchange(m_grown, grown) == grown)
        return;
    m_parts.banners.dismiss(grownArtTopic);
    if (grown.isEmpty())
        return;
    names.removeDuplicates();
    const auto takeIn = [this, grown](Project& project) {
        for (const int id : grown)
            growTileset(project, id, m_files.value(project.tileset(id)->image).imageSize);
    };
    m_parts.banners.post(
        grownArtTopic,
        Tr::tr("%1 has grown. Add the new tiles to use them; those in use keep their pictures.")
            .arg(names.join(", ")),
        {{Tr::tr("Add the new tiles"), [this, takeIn] {
              return m_parts.context.workspace.editProject(Tr::tr("Add new tiles"), takeIn);
          }}});
}

void ArtWatch::reportShrunk()
{
    QStringList names;
    for (const Tileset& tileset : m_document.project().tilesets) {
        Tileset onDisk = tileset;
        onDisk.imageSize = m_files.value(tileset.image).imageSize;
        if (!onDisk.imageSize.isEmpty() &&
            (onDisk.columns() < tileset.columns() || onDisk.rows() < tileset.rows()))
            names.append(bareNameOf(tileset.image));
    }
    names.removeDuplicates();
    if (std::exchange(m_shrunk, names) == names)
        return;
    m_parts.banners.dismiss(shrunkArtTopic);
    if (!names.isEmpty())
        m_parts.banners.post(shrunkArtTopic,
                             Tr::tr("%1 has lost columns or rows, so the tiles that lay there have "
                                    "no art. Restore its old size.")
                                 .arg(names.join(", ")));
}

void ArtWatch::offerRereading(const QString& path)
{

    // A map document merges its files by itself, and the editor's own save changes nothing.
    const Project& saved = m_document.baseline();
    const Tileset* known = findBy(saved.tilesets, &Tileset::source, path);
    if (known && (saved.levels.value(0).tiled.tilesets.contains(known->id) ||
                  (!known->isMissing && matchesItsFile(*known))))
        return;
    m_offers.append(path);
    m_parts.banners.post(path, Tr::tr("%1 has changed on disk.").arg(bareNameOf(path)),
                         {{Tr::tr("Reload"), [this, path] {
                               return attempt(m_parts.window,
                                              Tr::tr("The file could not be opened."),
                                              [&] { reloadTileset(m_document, path); });
                           }}});
}

} // namespace mapwright
