#include "core/storage/saving.h"

#include "core/base/backups.h"
#include "core/base/file_io.h"
#include "core/formats/document/folder_rules.h"
#include "core/formats/document/map_data.h"
#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "core/formats/registry.h"
#include "core/formats/source_files.h"
#include "core/storage/lost_work.h"
#include "core/storage/merge.h"
#include <list>

namespace mapwright {

namespace {

/// Files that are replaced together.
class FileSet {
public:
    void add(const QString& path, const QByteArray& bytes, int backups = 0)
    {
        QFile old(path);
        const QByteArray replaced = QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly)
                                        ? old.readAll()
                                        : QByteArray();
        if (replaced != bytes)
            m_files.append({path, bytes, backups > 0 ? replaced : QByteArray(), backups});
    }

    void add(const QString& path, const SavedFile& file, int backups = 0)
    {
        for (const auto& [image, bytes] : file.images.asKeyValueRange())
            add(image, bytes);
        add(path, file.bytes, file.isRewritten ? defaultBackupCount : backups);
        if (file.isRewritten)
            m_warnings << Tr::tr("%1 could not be changed in place, so all of it was written anew. "
                                 "The old file is kept as %2.")
                              .arg(QFileInfo(path).fileName(),
                                   QFileInfo(backupPath(path, 1)).fileName());
    }

    void remove(const QString& path, int backups)
    {
        if (backups > 0 && QFileInfo(path).isFile())
            aboutFile(path, [&] { keepBackup(path, readFile(path), backups); });
        m_removed.append(path);
    }

    void warn(const QString& warning) { m_warnings << warning; }

    QStringList write()
    {
        // Newest first, so that after a failure each file is removed before the folder created for
        // it.
        std::list<PendingFile> pending;
        for (const File& file : std::as_const(m_files))
            aboutFile(file.path, [&] { pending.emplace_front(file.path, sourceOf(file.bytes)); });
        for (auto next = pending.rbegin(); const File& file : std::as_const(m_files))
            aboutFile(file.path, [&] { (next++)->commit(); });
        for (const QString& path : std::as_const(m_removed))
            QFile::remove(path);
        for (const File& file : std::as_const(m_files)) {
            try {
                if (!file.replaced.isEmpty())
                    keepBackup(file.path, file.replaced, file.backups);
            } catch (const Error& error) {
                m_warnings << Tr::tr("The file was saved, but its backup was not. %1")
                                  .arg(error.message());
            }
        }
        return m_warnings;
    }

private:
    struct File {
        QString path;
        QByteArray bytes;
        /// The old contents, if they are to be backed up.
        QByteArray replaced;
        int backups = 0;
    };

    QList<File> m_files;
    QStringList m_removed;
    QStringList m_warnings;
};

void addEditedTilesets(FileSet& files, const Project& project, const Project& baseline)
{
    for (const Tileset& tileset : project.tilesets) {
        const Tileset* known = tileset.source.isEmpty()
                                   ? nullptr
                                   : findBy(baseline.tilesets, &Tileset::source, tileset.source);
        if (!known || known->isMissing || !QFileInfo::exists(tileset.source))
            continue;
        // A project may hold several versions of one file, and each must be compared with its own.
        const Tileset* sameId = baseline.tileset(tileset.id);
        const bool hasTwin = findBy(project.tilesets, &Tileset::source, tileset.source) != &tileset;
        if (hasTwin && !(sameId && sameId->source == tileset.source))
            continue;
        Tileset before = sameId && sameId->source == tileset.source ? *sameId : *known;
        before.id = tileset.id;
        before.reservedIndexes = tileset.reservedIndexes;
        if (before == tileset)
            continue;
        aboutFile(tileset.source, [&] {
            Project onDisk;
            QStringList warnings;
            importTileset(onDisk, tileset.source, warnings);
            qint64 conflicts = 0;
            const Tileset merged =
                mergeTilesets(before, tileset, onDisk.tilesets.constLast(), &conflicts);
            files.add(tileset.source, tilesetFormatOf(tileset.source).saveTileset(merged),
                      conflicts > 0 ? defaultBackupCount : 0);
            if (conflicts > 0)
                files.warn(Tr::tr("Some values of %1 had also been changed on disk. Yours replace "
                                  "them, and the old file is kept as %2.")
                               .arg(QFileInfo(tileset.source).fileName(),
                                    QFileInfo(backupPath(tileset.source, 1)).fileName()));
        });
    }
}

void addMapDocument(FileSet& files, const Project& project, const QString& path,
                    const SaveOptions& options)
{
    if (const QString obstacle = reasonNotSavableAsMap(project); !obstacle.isEmpty())
        throw Error(obstacle);
    const Level& level = project.levels.first();
    const int backups = options.isOwnFile ? 0 : options.backups;
    const bool isUpdate = options.isOwnFile && QFileInfo(path).isFile();
    files.add(path,
              aboutFile(path,
                        [&] {
                            return formatOf(path)->saveMap(project, plainMapOf(project), path,
                                                           isUpdate);
                        }),
              backups);

    if (const QString dataPath = dataPathFor(path); needsDataFile(project))
        files.add(dataPath,
                  aboutFile(dataPath,
                            [&] {
                                return writeProject(mapDataOf(project),
                                                    QFileInfo(path).absoluteDir());
                            }),
                  backups);
    else
        files.remove(dataPath, backups);

    // The rules are those of other maps too, so they are written only if they were edited, or if
    // the map moves to a folder that has none.
    const Conventions& conventions = level.rules.conventions;
    const bool areEdited =
        options.isOwnFile && conventions != options.baseline.levels.value(0).rules.conventions;
    if (const QString rulesPath = folderRulesPathFor(path);
        !level.tiled.carriesRules &&
        (areEdited ||
         (!options.isOwnFile && conventions != Conventions() && !QFileInfo::exists(rulesPath))))
        files.add(rulesPath, folderRulesFile(conventions));
}

} // namespace

bool savingLosesHandWork(const Project& project, const QString& path)
{
    try {
        QStringList warnings;
        return QFileInfo(path).isFile() &&
               (replacingLosesHandWork(openProject(path, &warnings), project) ||
                !warnings.isEmpty());
    } catch (const Error&) {
        return true;
    }
}

QStringList saveDocument(const Project& project, const QString& path, const SaveOptions& options)
{
    FileSet files;
    addEditedTilesets(files, project, options.baseline);
    if (isMapDocument(path))
        addMapDocument(files, project, path, options);
    else
        files.add(path,
                  aboutFile(path, [&] { return writeProject(project, realFileOf(path).dir()); }),
                  options.backups);
    return files.write();
}

QStringList filesOfMapDocument(const Project& project, const QString& path)
{
    QStringList paths = sourceFilesOf(project);
    for (const QString& image : imageFilesOf(project))
        paths.removeOne(image);
    return QStringList{path, dataPathFor(path), folderRulesPathFor(path)} + paths +
           formatOf(path)->settingsFilesOf(path);
}

bool matchesItsFile(const Tileset& tileset)
{
    try {
        return tilesetFormatOf(tileset.source).saveTileset(tileset).bytes ==
               readFile(tileset.source);
    } catch (const Error&) {
        return false;
    }
}

} // namespace mapwright
