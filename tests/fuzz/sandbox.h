#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace mapwright::test {

enum class Reader { Project, Tmx, Tmj, Tileset, Text, Ldtk, World };

/// In the order of the enumerators.
inline QStringList readerNames()
{
    return {"project", "tmx", "tmj", "tileset", "text", "ldtk", "world"};
}

/// A temporary folder in which readers are given arbitrary bytes. It holds the files of tests/maps
/// for them to refer to.
class Sandbox {
public:
    Sandbox();

    QDir folder() const { return m_folder.path(); }

    /// Whether no text in this JSON or XML, taken as a path, leads out of the folder.
    bool confines(Reader reader, const QByteArray& bytes) const;

    struct Verdict {
        /// The reader's message, if it refused the input.
        QString refusal;
        /// What went wrong with an input that the reader accepted.
        QString defect;
    };

    /// An accepted input must survive saving and reopening as a project, and its export must open.
    /// It is also checked and drawn. confines() must be true for the input.
    Verdict feed(Reader reader, const QByteArray& bytes) const;

    /// Valid inputs, made from the project's own maps.
    QByteArrayList seeds(Reader reader) const;

private:
    QString inputPath(Reader reader) const;

    QTemporaryDir m_folder;
};

} // namespace mapwright::test
