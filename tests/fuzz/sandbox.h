#pragma once

#include "tests/fuzz/readers.h"

#include <QTemporaryDir>

namespace mapwright::test {

/// A temporary folder in which one reader is given arbitrary bytes. It holds the files of
/// tests/maps for them to refer to.
class Sandbox {
public:
    /// Throws Error if no reader has this name.
    explicit Sandbox(const QString& readerName);

    const Reader& reader() const { return m_reader; }

    /// Whether no text in the input, taken as a path, leads out of the folder.
    bool confines(const QByteArray& bytes) const;

    struct Verdict {
        /// The reader's message, if it refused the input.
        QString refusal;
        /// What went wrong with an input that the reader accepted.
        QString defect;
    };

    /// The follow-up takes many times as long as the reader.
    enum class Depth { Read, FollowUp };

    /// confines() must be true for the input.
    Verdict feed(const QByteArray& bytes, Depth depth = Depth::FollowUp) const;

    /// Returns valid inputs, whole files among them, and writes the files that they refer to.
    QByteArrayList seeds() const;

private:
    Reader m_reader;
    QTemporaryDir m_temporary;
    QDir m_folder;
    QString m_inputPath;
};

} // namespace mapwright::test
