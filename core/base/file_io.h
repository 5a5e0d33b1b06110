#pragma once

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>

namespace mapwright {

/// Takes the next bytes of a file. Throws Error if it cannot.
using ByteSink = std::function<void(QByteArrayView)>;
/// Gives bytes piece by piece, so that they need not all be in memory at once.
using ByteSource = std::function<void(const ByteSink&)>;

inline ByteSource sourceOf(const QByteArray& bytes)
{
    return [bytes](const ByteSink& sink) { sink(bytes); };
}

/// Runs `work`, and puts the file's name before the message of any Error that it throws.
/// Running out of memory becomes such an Error.
template <typename Work>
auto aboutFile(const QString& path, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(QDir::toNativeSeparators(path) + ": " + error.message());
    } catch (const std::bad_alloc&) {
        throw Error(QDir::toNativeSeparators(path) + ": " + Tr::tr("there is not enough memory"));
    }
}

/// Throws Error with the cause; callers add the name through aboutFile().
MAPWRIGHT_EXPORT QByteArray readFile(const QString& path);

/// Makes a folder and its missing parents, and in the end removes those of them that stayed empty,
/// so a failed write leaves none behind. Throws like readFile().
class MAPWRIGHT_EXPORT EnsuredFolder {
public:
    explicit EnsuredFolder(const QDir& folder);
    Q_DISABLE_COPY_MOVE(EnsuredFolder)
    ~EnsuredFolder() { removeUnused(); }

private:
    void removeUnused() const;

    /// Innermost first.
    QStringList m_made;
};

/// A file that is written in full, but takes its place only at commit(). Files that belong together
/// are all made before the first is committed. Throws like readFile().
class MAPWRIGHT_EXPORT PendingFile {
public:
    PendingFile(const QString& path, const ByteSource& source);

    void commit();

private:
    EnsuredFolder m_folder;
    QSaveFile m_file;
};

/// Replaces the file whole or not at all, and makes missing folders. Throws like readFile().
MAPWRIGHT_EXPORT void writeFile(const QString& path, const QByteArray& bytes);

/// The file with the symbolic links in its path resolved, as far as that path exists. The relative
/// paths in a project count from the folder of this.
MAPWRIGHT_EXPORT QFileInfo realFileOf(const QString& path);

/// The same for any two paths of one file, whether or not it exists. An empty path stays empty.
QString realPathOf(const QString& path);

} // namespace mapwright
