#pragma once

#include "core/formats/export_option.h"
#include "core/model/project.h"

namespace mapwright {

/// Internal, and not part of the SDK: formats cannot be plugins.
class ExportFiles;

/// The inputs and outputs of reading one file.
struct ReadTask {
    Project& project;
    const QString& path;
    /// See Conventions::symbols.
    const QMap<QString, QString>& symbols;
    /// Gets a line for anything that is missing or cannot be kept.
    QStringList& warnings;
};

/// The new contents of a file that is saved in its own format.
struct SavedFile {
    QByteArray bytes;
    /// True if the existing file could not be changed in place, so its layout and its unknown parts
    /// are lost.
    bool isRewritten = false;
    /// Images that the file refers to and that have no file yet, by absolute path.
    QMap<QString, QByteArray> images;
};

/// The inputs and outputs of one export of one level.
struct ExportTask {
    const Project& project;
    const Level& level;
    const ExportSettings& settings;
    /// Writes the target and its extra files: either all of them or none.
    ExportFiles& files;
    QStringList& warnings;
};

/// A file format that Mapwright reads or writes. Each has a folder in core/formats and a line in
/// registry.cpp. The dialogs, the command line and their messages all use that list.
///
/// A format has no state. Its functions throw Error with the location and the cause, and the caller
/// adds the file's name.
class MAPWRIGHT_EXPORT Format {
public:
    enum Capability {
        /// read() replaces the whole project, and the file can be saved again.
        HoldsProject = 1 << 0,
        /// read() adds levels to the project.
        ReadsMaps = 1 << 1,
        Exports = 1 << 2,
        /// write() warns if the art does not show what blocks.
        ChecksArt = 1 << 3,
        /// A map that read() has opened is a document, which saveMap() writes back.
        SavesMaps = 1 << 4,
        /// write() exports every level, into the one file or next to it.
        ExportsAllLevels = 1 << 5,
        /// readTheme() takes the art and the rules of such a file.
        ReadsThemes = 1 << 6,
        /// write() creates the target once, for the user to edit, and never replaces it.
        KeepsTarget = 1 << 7,
        /// write() stores where the level's links and edges arrive in other levels.
        StoresLinks = 1 << 8,
    };
    Q_DECLARE_FLAGS(Capabilities, Capability)

    Format() = default;
    Q_DISABLE_COPY_MOVE(Format)
    virtual ~Format() = default;

    /// Returns the translated name.
    virtual QString name() const = 0;
    /// Returns the file extensions in lower case, the default one first.
    virtual QStringList extensions() const = 0;
    virtual Capabilities capabilities() const = 0;

    /// Reads the file. This function and all that read or write by default throw Error.
    virtual void read(const ReadTask& task) const;
    /// Adds the file's art as a theme, and gives it to the level. The task's `symbols` has the
    /// file's name for some terrain keys; if it is empty, they are guessed.
    virtual void readTheme(const ReadTask& task, int levelId) const;
    /// Returns the characters or numbers in a file that read() needs a legend for. Empty for most
    /// formats.
    virtual QStringList symbolsIn(const QString& /*path*/) const { return {}; }
    /// Returns the files of the maps that read() would open, for a format that only lists them.
    virtual QStringList mapsListedIn(const QString& /*path*/) const { return {}; }
    /// Exports a level, usually through bakeLevel().
    virtual void write(const ExportTask& task) const;

    /// Returns the settings that write() uses. Their labels may depend on the current values.
    virtual QList<ExportOption> options(const ExportSettings&) const { return {}; }
    /// Changes settings that contradict each other, so that they show what write() would do. If
    /// `mayChangeFormat`, the options have priority over the extension of the path.
    virtual void reconcile(ExportSettings&, bool /*mayChangeFormat*/) const {}

    /// Returns the file for `map`, a level with only tiles, objects and images. With `isUpdate`,
    /// changes as little as possible in the file that is at `path`.
    virtual SavedFile saveMap(const Project& project, const Level& map, const QString& path,
                              bool isUpdate) const;
    /// Returns the files, apart from tilesets and templates, whose changes affect how the map is
    /// read.
    virtual QStringList settingsFilesOf(const QString& /*path*/) const { return {}; }

    /// Returns the extensions of the files that readTileset() reads, in lower case.
    virtual QStringList tilesetExtensions() const { return {}; }
    /// Adds a tileset to the project, and returns its id.
    virtual int readTileset(Project& project, const QString& path, QStringList& warnings) const;
    /// Returns the tileset's `source` file with as few changes as possible.
    virtual SavedFile saveTileset(const Tileset& tileset) const;

    /// Returns the extension of this format's object templates, or an empty string if it has none.
    virtual QString templateExtension() const { return {}; }
    /// Reads a template, and adds its tileset to the project.
    virtual ObjectTemplate readTemplate(Project& project, const QString& path) const;
    virtual QByteArray writeTemplate(const Project& project, const ObjectTemplate& written) const;

    /// Returns true if the format has any of these capabilities.
    bool has(Capabilities wanted) const { return capabilities().testAnyFlags(wanted); }
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Format::Capabilities)

/// Returns the name for a level that is read from that file.
MAPWRIGHT_EXPORT QString levelNameFor(const QString& path);

} // namespace mapwright
