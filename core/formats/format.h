#pragma once

#include "core/formats/export_option.h"
#include "core/model/project.h"

namespace mapwright {

/// Internal, and not part of the SDK: formats cannot be plugins.
class ExportFiles;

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

    /// Reads the file, and adds a line to `warnings` for anything that is missing or cannot be
    /// kept. The default implementation throws Error.
    virtual void read(Project& project, const QString& path, QStringList& warnings) const;
    /// Exports a level, usually through bakeLevel(). The default implementation throws Error.
    virtual void write(const ExportTask& task) const;

    /// Returns the settings that write() uses. Their labels may depend on the current values.
    virtual QList<ExportOption> options(const ExportSettings&) const { return {}; }
    /// Changes settings that contradict each other, so that they show what write() would do. If
    /// `mayChangeFormat`, the options have priority over the extension of the path.
    virtual void reconcile(ExportSettings&, bool /*mayChangeFormat*/) const {}

    /// Returns the extensions of the files that readTileset() reads, in lower case.
    virtual QStringList tilesetExtensions() const { return {}; }
    /// Adds a tileset to the project, and returns its id. The default implementation throws.
    virtual int readTileset(Project& project, const QString& path, QStringList& warnings) const;

    /// Returns true if the format has any of these capabilities.
    bool has(Capabilities wanted) const { return capabilities().testAnyFlags(wanted); }
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Format::Capabilities)

/// Returns the name for a level that is read from that file.
MAPWRIGHT_EXPORT QString levelNameFor(const QString& path);

} // namespace mapwright
